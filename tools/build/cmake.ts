// Configuring and building the three trees below build/.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { withLock } from '../lock.ts';
import { fromRoot, root } from '../paths.ts';
import { capture, run } from '../programs.ts';
import { announce } from '../report.ts';
import { cacheDir } from '../setup/cache.ts';
import { ensurePackages } from '../setup/conda.ts';
import { nativeToolchain, webToolchain } from './toolchains.ts';

const toolchains = {
  'web-release': () => webToolchain('Release'),
  'web-dev': () => webToolchain('Debug'),
  native: nativeToolchain,
};

export type Tree = keyof typeof toolchains;

export const jobs = Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL) || availableParallelism();

// Paths are hashed relative to the checkout, so that every checkout shares its compiled objects.
const ccacheEnv = {
  CCACHE_DIR: process.env.CCACHE_DIR || join(cacheDir, 'ccache'),
  CCACHE_BASEDIR: root,
  CCACHE_NOHASHDIR: '1',
};

export function treeDir(tree: Tree): string {
  return fromRoot('build', tree);
}

/** Brings one Ninja target up to date, after any set-up and configuring that the tree lacks. */
export async function buildTarget(tree: Tree, target: string): Promise<void> {
  const toolchain = await toolchains[tree]();
  const bin = join(await ensurePackages('build-tools'), 'bin');
  const dir = treeDir(tree);
  const env = { ...toolchain.env, ...ccacheEnv };
  const definitions = Object.entries({
    ...toolchain.definitions,
    CMAKE_MAKE_PROGRAM: join(bin, 'ninja'),
    CMAKE_C_COMPILER_LAUNCHER: join(bin, 'ccache'),
    CMAKE_CXX_COMPILER_LAUNCHER: join(bin, 'ccache'),
  }).map(([name, value]) => `-D${name}=${value}`);
  const settings = ['-S', root, '-B', dir, '-G', 'Ninja', ...definitions];

  await withLock(dir, async () => {
    const stamp = join(dir, 'configured-with.txt');
    if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== settings.join('\n')) {
      announce(`Configuring build/${tree}`);
      rmSync(dir, { recursive: true, force: true });
      await capture([join(bin, 'cmake'), ...settings], { env });
      writeFileSync(stamp, settings.join('\n'));
    }
    announce(`Building ${target} in build/${tree}`);
    await run([join(bin, 'ninja'), `-j${jobs}`, target], { cwd: dir, env });
  });
}
