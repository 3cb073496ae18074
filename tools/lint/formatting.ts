import { join } from 'node:path';
import { npmProgram, run } from '../programs.ts';
import { ensurePackages } from '../setup/conda.ts';
import { ourFiles } from './sources.ts';

type Action = 'check' | 'write';

export async function formatCpp(action: Action, paths: readonly string[]): Promise<void> {
  const files = await ourFiles(['.cpp', '.h'], paths);
  if (files.length === 0) return;
  const clangFormat = join(await ensurePackages('linters'), 'bin/clang-format');
  await run([clangFormat, ...(action === 'write' ? ['-i'] : ['--dry-run', '--Werror']), ...files]);
}

export async function formatWeb(action: Action, paths: readonly string[]): Promise<void> {
  const files = await ourFiles(['.ts', '.mjs', '.css', '.html'], paths);
  if (files.length === 0) return;
  await run([npmProgram('prettier'), `--${action}`, '--log-level=warn', ...files]);
}
