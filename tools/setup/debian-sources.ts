// SDL2 and Dear ImGui from Debian's source packages, for machines that reach a Debian mirror and little else.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, capture, findProgram } from '../programs.ts';
import { announce, Failure, messageOf } from '../report.ts';
import { ensureCached, sha256 } from './cache.ts';

const keyring = '/usr/share/keyrings/debian-archive-keyring.gpg';
const archives = [
  {
    library: 'sdl2',
    sourcePackage: 'libsdl2',
    file: 'libsdl2_2.32.4+dfsg.orig.tar.gz',
    checksum: 'd364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277',
  },
  {
    library: 'imgui',
    sourcePackage: 'imgui',
    file: 'imgui_1.90.1+ds.orig.tar.xz',
    checksum: 'ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c',
  },
];

async function findMirror(): Promise<string> {
  // Origin and label are known only after an `apt-get update`; before one, go by the configured sources.
  for (const filter of [
    ['Origin: Debian', 'Label: Debian'],
    ['--no-release-info', 'Component: main'],
  ]) {
    const { output } = await attempt(['apt-get', 'indextargets', '--format', '$(REPO_URI)', ...filter]);
    const mirror = output.split('\n').find((line) => /^\S+$/.test(line) && /debian(?!-security)/.test(line));
    if (mirror) return mirror;
  }
  throw new Failure('apt knows no Debian mirror.');
}

/** Downloads with a private source list and state, so that it needs no root and changes nothing else. */
async function downloadArchives(scratch: string): Promise<void> {
  for (const folder of ['parts', 'lists/partial', 'cache']) {
    mkdirSync(join(scratch, folder), { recursive: true });
  }
  const source = `deb-src [signed-by=${keyring}] ${await findMirror()} trixie main\n`;
  writeFileSync(join(scratch, 'sources.list'), source);
  const options = Object.entries({
    'Dir::Etc::SourceList': 'sources.list',
    'Dir::Etc::SourceParts': 'parts',
    'Dir::State::Lists': 'lists',
    'Dir::Cache': 'cache',
  }).flatMap(([option, path]) => ['-o', `${option}=${join(scratch, path)}`]);
  const packages = archives.map((archive) => archive.sourcePackage);
  await capture(['apt-get', ...options, 'update']);
  await capture(['apt-get', ...options, 'source', '--download-only', ...packages], { cwd: scratch });
}

async function install(dir: string): Promise<void> {
  const scratch = join(dir, 'apt');
  await downloadArchives(scratch);
  for (const { library, file, checksum } of archives) {
    const archive = join(scratch, file);
    if (!existsSync(archive) || sha256(readFileSync(archive)) !== checksum) {
      throw new Failure(`The mirror does not have ${file} with the expected checksum.`);
    }
    mkdirSync(join(dir, library));
    await capture([
      'tar',
      '-xf',
      archive,
      '--strip-components=1',
      '--no-same-owner',
      '-C',
      join(dir, library),
    ]);
  }
  rmSync(scratch, { recursive: true });
}

/** A folder holding sdl2/ and imgui/, or nothing where CMake must fetch them from their makers instead. */
export async function ensureDebianSources(): Promise<string | undefined> {
  if (!existsSync(keyring) || !findProgram('apt-get')) return undefined;
  try {
    const checksums = archives.map((archive) => archive.checksum);
    return await ensureCached('sources', checksums, install);
  } catch (error) {
    announce(`${messageOf(error)}\nCMake will fetch SDL2 and Dear ImGui from their makers instead.`);
    return undefined;
  }
}
