import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildDevSite, buildReleaseSite } from '../build/site.ts';

const { values } = parseArgs({ options: { dev: { type: 'boolean' }, out: { type: 'string' } } });
const outDir = values.out ? resolve(values.out) : undefined;

await (values.dev ? buildDevSite(outDir) : buildReleaseSite(outDir));
