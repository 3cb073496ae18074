import { parseArgs } from 'node:util';
import { runBrowserTests, runToolTests, runUnitTests } from '../suites.ts';

parseArgs({ options: {} });

await runToolTests();
await runUnitTests([]);
await runBrowserTests([]);
