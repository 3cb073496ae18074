// The three test suites. Each builds what it needs.
import { join } from 'node:path';
import { ensureBrowser, withDisplay } from './browser.ts';
import { buildTarget, jobs, treeDir } from './build/cmake.ts';
import { buildDevSite, buildReleaseSite } from './build/site.ts';
import { filesBelow, fromRoot } from './paths.ts';
import { attempt, npmProgram, run } from './programs.ts';
import { announce, Failure } from './report.ts';

export async function runToolTests(): Promise<void> {
  announce('Testing the tools');
  const tests = filesBelow(fromRoot('tools'), ['.ts']).filter((file) => file.endsWith('.test.ts'));
  await run([
    npmProgram('tsx'),
    '--test',
    '--test-reporter=spec',
    ...tests.map((file) => join('tools', file)),
  ]);
}

export async function runUnitTests(catchArgs: string[]): Promise<void> {
  await buildTarget('native', 'unit_tests');
  announce('Running the unit tests');
  const program = join(treeDir('native'), 'unit_tests');
  if (catchArgs.length > 0) return run([program, ...catchArgs]);
  // The whole suite is dealt out between processes, in one order that they all share.
  const shards = Array.from({ length: jobs }, (_, index) =>
    attempt([program, '--order=rand', '--rng-seed=1', `--shard-count=${jobs}`, `--shard-index=${index}`]),
  );
  const results = await Promise.all(shards);
  for (const { output } of results) console.log(output);
  if (results.some(({ ok }) => !ok)) throw new Failure('The unit tests failed.');
}

export async function runBrowserTests(playwrightArgs: string[]): Promise<void> {
  const build = process.env.TC_BUILD || 'release';
  if (build !== 'release' && build !== 'dev') {
    throw new Failure(`TC_BUILD is "${build}". Set it to release or dev.`);
  }
  const playwright = withDisplay([npmProgram('playwright'), 'test', ...playwrightArgs]);
  await ensureBrowser();
  const site = await (build === 'dev' ? buildDevSite() : buildReleaseSite());
  await buildTarget('native', 'programs');
  announce('Running the browser tests');
  await run(playwright, { env: { TC_SITE: site } });
}
