import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../programs.ts';
import { Failure, messageOf } from '../report.ts';
import { ensureCached, sha256 } from './cache.ts';

const release = 'https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0';
const builds: Record<string, string> = {
  'linux x64': 'linux-64',
  'linux arm64': 'linux-aarch64',
  'darwin x64': 'osx-64',
  'darwin arm64': 'osx-arm64',
};

async function download(url: string): Promise<Buffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

async function downloadMicromamba(dir: string): Promise<void> {
  const machine = `${process.platform} ${process.arch}`;
  const build = builds[machine];
  if (!build) throw new Error(`there is no build for ${machine}`);
  const url = `${release}/micromamba-${build}`;
  const [program, checksum] = await Promise.all([download(url), download(`${url}.sha256`)]);
  if (!checksum.toString().startsWith(sha256(program))) throw new Error('its checksum is wrong');
  mkdirSync(dir);
  writeFileSync(join(dir, 'micromamba'), program, { mode: 0o755 });
}

/** The user's micromamba, or else one from its makers' releases. */
export async function ensureMicromamba(): Promise<string> {
  const installed = findProgram('micromamba');
  if (installed) return installed;
  try {
    return join(await ensureCached('micromamba', [release], downloadMicromamba), 'micromamba');
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(
      `micromamba is not on PATH and could not be downloaded: ${messageOf(error)}.\n` +
        'Install it (https://mamba.readthedocs.io), then run the command again.',
    );
  }
}
