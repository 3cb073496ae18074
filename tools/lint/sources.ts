// The files that are ours to lint.
import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { fromRoot } from '../paths.ts';
import { capture } from '../programs.ts';

/** Tracked and new files with one of the extensions, relative to the root; only those below `paths` if given. */
export async function ourFiles(
  extensions: readonly string[],
  paths: readonly string[] = [],
): Promise<string[]> {
  const listing = await capture([
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
    '--',
    ...paths,
  ]);
  return [...new Set(listing.split('\0'))]
    .filter((file) => extensions.includes(extname(file)) && existsSync(fromRoot(file)))
    .sort();
}
