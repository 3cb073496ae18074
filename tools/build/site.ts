// The static site: the engine, the page and the content, bundled into one folder.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { devSite, fromRoot, releaseSite } from '../paths.ts';
import { attempt } from '../programs.ts';
import { announce, Failure, messageOf } from '../report.ts';
import { buildTarget, treeDir } from './cmake.ts';
import { precompress } from './compress.ts';

async function checkAssets(): Promise<void> {
  await buildTarget('web-release', 'check_assets');
  announce('Checking assets');
  const checker = join(treeDir('web-release'), 'check_assets.cjs');
  const { ok, output } = await attempt([process.execPath, checker, fromRoot('assets')]);
  if (!ok) throw new Failure(`${output}\nThe asset check failed.`);
}

async function bundle(mode: 'development' | 'production', outDir: string): Promise<void> {
  announce(`Bundling ${outDir}`);
  // Only our own folders are emptied. In any other, a stale compressed twin would hide its new file.
  const emptyOutDir = outDir === releaseSite || outDir === devSite;
  for (const twin of ['index.html.br', 'index.html.gz']) rmSync(join(outDir, twin), { force: true });
  try {
    const configFile = fromRoot('vite.config.ts');
    await build({ configFile, mode, logLevel: 'warn', build: { outDir, emptyOutDir } });
  } catch (error) {
    throw new Failure(messageOf(error));
  }
}

export async function buildReleaseSite(outDir = releaseSite): Promise<string> {
  await buildTarget('web-release', 'trouble_call');
  await checkAssets();
  await bundle('production', outDir);
  announce(`${Math.round((await precompress(outDir)) / 1000)} kB after Brotli`);
  return outDir;
}

/** The quick one: the development engine, with no asset check and no compression. */
export async function buildDevSite(outDir = devSite): Promise<string> {
  await buildTarget('web-dev', 'trouble_call');
  await bundle('development', outDir);
  return outDir;
}
