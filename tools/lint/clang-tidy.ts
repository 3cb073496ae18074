// clang-tidy over every .cpp, skipping those that have already passed exactly as they stand.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildTarget, jobs, type Tree, treeDir } from '../build/cmake.ts';
import { emscriptenDir } from '../build/toolchains.ts';
import { fromRoot, root } from '../paths.ts';
import { attempt, capture } from '../programs.ts';
import { cacheDir, sha256 } from '../setup/cache.ts';
import { ensurePackages } from '../setup/conda.ts';
import { includesOf } from './includes.ts';
import { ourFiles } from './sources.ts';

const passedDir = join(cacheDir, 'tidy-passed');

interface Compilation {
  command: string;
  tidyArgs: string[];
}

/** How the tree compiles each of its files, by absolute path. */
async function compilationsIn(tree: Tree, flags: string[]): Promise<[string, Compilation][]> {
  await buildTarget(tree, 'build.ninja');
  const database = readFileSync(join(treeDir(tree), 'compile_commands.json'), 'utf8');
  // Warnings are the compilers' business, and clang has some about libstdc++'s own headers.
  const extraArgs = [...flags, '-w'].map((flag) => `--extra-arg=${flag}`);
  const tidyArgs = ['--quiet', '-p', treeDir(tree), ...extraArgs];
  const entries = JSON.parse(database) as { file: string; command: string }[];
  return entries.map(({ file, command }) => [file, { command, tidyArgs }]);
}

/** Native where there is a choice, so that a module and its tests are seen alike. */
async function allCompilations(): Promise<Map<string, Compilation>> {
  // conda-forge's clang-tidy comes without the compiler's own headers, such as stddef.h.
  const clang = join(await ensurePackages('emscripten'), 'bin/clang');
  const builtIns = `-resource-dir=${(await capture([clang, '-print-resource-dir'])).trim()}`;
  const sysroot = join(await emscriptenDir(), 'cache/sysroot');
  const addedByEmcc = [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    '-Xclang',
    '-iwithsysroot/include/compat',
  ];
  return new Map([
    ...(await compilationsIn('web-dev', [builtIns, ...addedByEmcc])),
    ...(await compilationsIn('native', [builtIns])),
  ]);
}

/** The text of a file and of every header of ours that it reaches. */
function readWithHeaders(path: string, texts = new Map<string, string>()): Map<string, string> {
  if (texts.has(path)) return texts;
  const text = readFileSync(path, 'utf8');
  texts.set(path, text);
  for (const { header } of includesOf(text)) {
    const places = [dirname(path), fromRoot('src'), fromRoot('unit')].map((dir) => join(dir, header));
    const found = places.find((place) => statSync(place, { throwIfNoEntry: false })?.isFile());
    if (found) readWithHeaders(found, texts);
  }
  return texts;
}

async function faultsIn(path: string, tidy: string, compilation: Compilation): Promise<string[]> {
  // The paths of tools and libraries carry their versions. The checkout's path is left out, to share results.
  const inputs = [
    tidy,
    readFileSync(fromRoot('.clang-tidy'), 'utf8'),
    compilation,
    [...readWithHeaders(path)],
  ];
  const stamp = join(passedDir, sha256(JSON.stringify(inputs).replaceAll(root, '')));
  if (existsSync(stamp)) return [];

  const { ok, output } = await attempt([tidy, ...compilation.tidyArgs, path]);
  if (!ok) return [output.trim() || `${path}: clang-tidy stopped without a word`];
  writeFileSync(stamp, '');
  return [];
}

export async function tidyFaults(paths: readonly string[]): Promise<string[]> {
  const queue = await ourFiles(['.cpp'], paths);
  if (queue.length === 0) return [];
  const tidy = join(await ensurePackages('linters'), 'bin/clang-tidy');
  const compilations = await allCompilations();
  mkdirSync(passedDir, { recursive: true });

  const faults: string[] = [];
  async function work(): Promise<void> {
    for (let file = queue.shift(); file; file = queue.shift()) {
      const compilation = compilations.get(fromRoot(file));
      if (compilation) faults.push(...(await faultsIn(fromRoot(file), tidy, compilation)));
      else faults.push(`${file}: no CMake target compiles it`);
    }
  }
  await Promise.all(Array.from({ length: jobs }, work));
  return faults;
}
