import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import lockfile from 'proper-lockfile';
import { announce } from './report.ts';

// A lock left by a killed command is taken over once it is this old.
const options = { realpath: false, stale: 20_000, update: 2_000 };

/** Does `work` while no other command is working on `path`. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  mkdirSync(dirname(path), { recursive: true });
  const release = await lockfile.lock(path, options).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ELOCKED') throw error;
    announce(`Waiting for another command to finish with ${path}`);
    return lockfile.lock(path, { ...options, retries: { forever: true, minTimeout: 500, maxTimeout: 500 } });
  });
  try {
    return await work();
  } finally {
    await release();
  }
}
