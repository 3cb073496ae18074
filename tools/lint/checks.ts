// Everything `npm run lint` checks, quickest first.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { fromRoot } from '../paths.ts';
import { npmProgram, run } from '../programs.ts';
import { Failure } from '../report.ts';
import { tidyFaults } from './clang-tidy.ts';
import { formatCpp, formatWeb } from './formatting.ts';
import { shaderFaults } from './glsl.ts';
import { layerFaults } from './layers.ts';
import { ourFiles } from './sources.ts';

/** Throws if it finds a fault. Looks only below `paths`, if there are any and its tool can. */
type Check = (paths: readonly string[]) => Promise<void>;

function requireNone(faults: string[]): void {
  if (faults.length > 0) throw new Failure(faults.join('\n'));
}

async function checkIncludes(paths: readonly string[]): Promise<void> {
  const files = (await ourFiles(['.cpp', '.h'], paths)).filter((file) => file.startsWith('src/'));
  requireNone(
    files.flatMap((file) => layerFaults(relative('src', file), readFileSync(fromRoot(file), 'utf8'))),
  );
}

async function checkScripts(paths: readonly string[]): Promise<void> {
  const files = await ourFiles(['.ts', '.mjs'], paths);
  if (files.length > 0) await run([npmProgram('eslint'), '--max-warnings=0', ...files]);
}

export const checks: Record<string, Check> = {
  includes: checkIncludes,
  shaders: async () => requireNone(await shaderFaults()),
  'clang-format': (paths) => formatCpp('check', paths),
  prettier: (paths) => formatWeb('check', paths),
  tsc: () => run([npmProgram('tsc'), '--project', 'tsconfig.source.json']),
  eslint: checkScripts,
  'clang-tidy': async (paths) => requireNone(await tidyFaults(paths)),
};
