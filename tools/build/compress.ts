import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { filesBelow } from '../paths.ts';

const compressible = ['.css', '.html', '.js', '.json', '.svg', '.wasm', '.webmanifest'];

/**
 * Writes .br and .gz twins for a server to pick from, and returns the Brotli total in bytes. Browsers ask
 * for Brotli only on secure origins, so a phone on the local network takes the gzip.
 */
export async function precompress(site: string): Promise<number> {
  const sizes = await Promise.all(
    filesBelow(site, compressible).map(async (file) => {
      const path = join(site, file);
      const plain = await readFile(path);
      const brotli = await promisify(brotliCompress)(plain);
      await writeFile(`${path}.br`, brotli);
      await writeFile(`${path}.gz`, await promisify(gzip)(plain, { level: 9 }));
      return brotli.length;
    }),
  );
  return sizes.reduce((total, size) => total + size, 0);
}
