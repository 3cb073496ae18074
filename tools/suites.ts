// The three test suites. Each builds what it needs.
import { join } from 'node:path';
import { ensureBrowser, withDisplay } from './browser.ts';
import { buildTarget, treeDir } from './build/cmake.ts';
import { buildDevSite, buildReleaseSite } from './build/site.ts';
import { filesBelow, fromRoot } from './paths.ts';
import { npmProgram, run } from './programs.ts';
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
  await run([join(treeDir('native'), 'unit_tests'), ...catchArgs]);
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
