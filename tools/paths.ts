import { existsSync, readdirSync } from 'node:fs';
import { extname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = join(fileURLToPath(import.meta.url), '../..');

export function fromRoot(...parts: string[]): string {
  return join(root, ...parts);
}

export const releaseSite = fromRoot('dist');
export const devSite = fromRoot('build/dist-dev');

/** Sorted paths, relative to `dir`, of the files below it with one of the extensions. */
export function filesBelow(dir: string, extensions: readonly string[]): string[] {
  if (!existsSync(dir)) return [];
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && extensions.includes(extname(entry.name)))
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)))
    .sort();
}
