import { ensureBrowser, withDisplay } from '../browser.ts';
import { buildReleaseSite } from '../build/site.ts';
import { npmProgram, run } from '../programs.ts';

const bench = withDisplay([npmProgram('tsx'), 'tools/bench/main.ts', ...process.argv.slice(2)]);
await ensureBrowser();
await buildReleaseSite();
await run(bench);
