// The files that are ours to lint.
import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { fromRoot } from '../paths.ts';
import { capture } from '../programs.ts';
import { Failure } from '../report.ts';

/** Tracked and new files with one of the extensions, relative to the root; only those below `paths` if given. */
export async function ourFiles(extensions: readonly string[], paths: readonly string[]): Promise<string[]> {
  const missing = paths.find((path) => !existsSync(fromRoot(path)));
  if (missing) throw new Failure(`There is no ${missing}. Give paths relative to the top of the checkout.`);

  const trackedOrNew = ['--cached', '--others', '--exclude-standard'];
  const listing = await capture(['git', 'ls-files', '-z', ...trackedOrNew, '--', ...paths]);
  return [...new Set(listing.split('\0'))]
    .filter((file) => extensions.includes(extname(file)) && existsSync(fromRoot(file)))
    .sort();
}
