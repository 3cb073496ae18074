import { parseArgs } from 'node:util';
import { formatCpp, formatWeb } from '../lint/formatting.ts';

const { positionals: paths } = parseArgs({ allowPositionals: true });

await formatCpp('write', paths);
await formatWeb('write', paths);
