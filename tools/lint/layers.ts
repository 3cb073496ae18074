// The rule for includes inside src/: they point down this table, never up or sideways.
import { posix } from 'node:path';
import { type Include, includesOf } from './includes.ts';

const layers = [
  ['app'],
  ['panel'],
  ['doctor'],
  ['ship', 'corner', 'hub'],
  ['game'],
  ['render'],
  ['visibility'],
  ['gpu', 'platform'],
  ['figure', 'kit', 'audio'],
  ['scene'],
  ['world', 'input'],
  ['core'],
];

// These describe frames and never draw them, which is what lets them run natively.
const describingFolders = ['ship', 'corner', 'hub', 'game', 'visibility'];
const drawingFolders = ['render', 'gpu', 'platform'];

const browserFolders = ['gpu', 'platform', 'panel', 'app'];
const browserHeader = /^(E?GL|SDL|KHR\/|emscripten|webgl\/)/;

function rowOf(folder: string): number {
  return layers.findIndex((row) => row.includes(folder));
}

function faultIn(file: string, { header, quoted }: Include): string | undefined {
  const [folder = '', part] = file.split('/');
  if (browserHeader.test(header)) {
    return browserFolders.includes(folder)
      ? undefined
      : `only ${browserFolders.join(', ')} may include GL, SDL or Emscripten headers`;
  }

  const path = posix.normalize(header);
  const [target = '', targetPart] = path.split('/');
  if (rowOf(target) < 0) {
    // A relative path could reach anywhere without this check seeing it.
    const isLibrary = !quoted && target !== '..';
    return isLibrary ? undefined : 'write our headers as "<folder>/<file>" and libraries in angle brackets';
  }
  if (target === folder) {
    return part === 'sim' && targetPart === 'view' ? 'sim/ may not include view/' : undefined;
  }
  if (rowOf(target) <= rowOf(folder)) return `${target} is not below ${folder}`;
  if (describingFolders.includes(folder) && drawingFolders.includes(target)) {
    return `${folder} describes frames, and may not include ${target}`;
  }
  return undefined;
}

/** What is wrong with the includes of `file`, a path below src/. */
export function layerFaults(file: string, source: string): string[] {
  if (rowOf(file.split('/')[0] ?? '') < 0) return [`src/${file}: its folder is not in tools/lint/layers.ts`];
  return includesOf(source).flatMap((include) => {
    const fault = faultIn(file, include);
    return fault ? [`src/${file}:${include.line}: ${include.header}: ${fault}`] : [];
  });
}
