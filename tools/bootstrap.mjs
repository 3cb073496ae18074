// Every npm script starts here. It is plain JavaScript because it runs before any package is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';

/** @param {string} message @returns {never} */
function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

function installPackagesIfStale() {
  const stamp = 'node_modules/.installed-lock';
  const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;

  console.log('> Installing npm packages');
  // Installing through a link would empty the folder that another checkout is using.
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync('node_modules');
  if (spawnSync('npm', ['ci', '--include=dev'], { stdio: 'inherit' }).status !== 0) {
    stop('npm ci failed. Check the connection, then run the command again.');
  }
  writeFileSync(stamp, lock);
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  stop(`This is Node ${process.versions.node}. Install Node 20.19 or newer.`);
}
if (process.platform === 'win32') stop('The build runs on Linux and macOS. On Windows, run it inside WSL.');

installPackagesIfStale();
(await import('tsx/esm/api')).register();

const [command] = process.argv.splice(2, 1);
try {
  await import(`./commands/${command}.ts`);
} catch (error) {
  if (!(error instanceof Error)) throw error;
  const badArguments = 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
  if (error.name === 'Failure' || badArguments) stop(error.message);
  throw error;
}
