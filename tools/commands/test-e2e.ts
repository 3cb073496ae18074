import { runBrowserTests } from '../suites.ts';

await runBrowserTests(process.argv.slice(2));
