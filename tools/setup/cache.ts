// The per-user folder of tools, shared by every checkout.
import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { withLock } from '../lock.ts';
import { announce, Failure, messageOf } from '../report.ts';

export const cacheDir = resolve(
  process.env.TC_CACHE_DIR || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'trouble-call'),
);

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

function requireWritableCache(): void {
  try {
    mkdirSync(cacheDir, { recursive: true });
    accessSync(cacheDir, constants.W_OK);
  } catch (error) {
    throw new Failure(`${messageOf(error)}\nSet TC_CACHE_DIR to a folder that you can write to.`);
  }
}

/**
 * The folder that `install` fills for these pinned versions. It counts as present only once `install` has
 * returned, so what an interrupted run left is thrown away.
 */
export async function ensureCached(
  name: string,
  pins: readonly string[],
  install: (dir: string) => Promise<void>,
): Promise<string> {
  const dir = join(cacheDir, `${name}-${sha256(pins.join()).slice(0, 8)}`);
  const stamp = join(dir, '.complete');
  if (existsSync(stamp)) return dir;

  requireWritableCache();
  await withLock(dir, async () => {
    if (existsSync(stamp)) return;
    announce(`Setting up ${name} in ${dir}`);
    rmSync(dir, { recursive: true, force: true });
    await install(dir);
    writeFileSync(stamp, `${pins.join('\n')}\n`);
  });
  return dir;
}
