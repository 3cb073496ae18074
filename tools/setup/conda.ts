// The pinned conda-forge packages. Each group is a prefix of its own, installed when first needed.
import { join } from 'node:path';
import { withLock } from '../lock.ts';
import { attempt } from '../programs.ts';
import { Failure } from '../report.ts';
import { cacheDir, ensureCached } from './cache.ts';
import { ensureMicromamba } from './micromamba.ts';

export const emscriptenVersion = '4.0.9';

const groups = {
  'build-tools': ['cmake=4.4.4', 'ninja=1.13.2', 'ccache=4.14'],
  emscripten: [`emscripten=${emscriptenVersion}`],
  // Apart from Emscripten, whose package pins a Binaryen too old for its optimised links.
  binaryen: ['binaryen=121'],
  // Apart from everything else, so that no native header is on the wasm include path.
  headers: ['glm=1.0.3', 'nlohmann_json=3.12.0'],
  catch2: ['catch2=3.16.0'],
  // From 22, clang-tidy skips system headers, which makes it three times as fast.
  linters: ['clang-tools=22.1.0', 'glslang=16.6.0'],
} as const;

/** The prefix that holds a group. None goes on PATH, where its node and ld would shadow the user's. */
export function ensurePackages(group: keyof typeof groups): Promise<string> {
  return ensureCached(group, groups[group], async (prefix) => {
    const micromamba = await ensureMicromamba();
    const downloads = join(cacheDir, 'mamba');
    const where = ['--root-prefix', downloads, '--prefix', prefix];
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    const { ok, output } = await withLock(downloads, () =>
      attempt([micromamba, 'create', '--yes', '--quiet', ...where, ...channel, ...groups[group]]),
    );
    if (!ok) {
      throw new Failure(
        `${output}\nCould not install ${groups[group].join(', ')} from conda-forge. ` +
          'Check the connection and the free disk space, then run the command again.',
      );
    }
  });
}
