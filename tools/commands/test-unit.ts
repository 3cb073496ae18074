import { runUnitTests } from '../suites.ts';

await runUnitTests(process.argv.slice(2));
