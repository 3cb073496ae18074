// Finding and running other programs.
import { spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';
import { fromRoot, root } from './paths.ts';
import { Failure } from './report.ts';

export type Command = readonly [program: string, ...args: string[]];

interface RunOptions {
  cwd?: string;
  /** Added to this process's environment. */
  env?: Record<string, string>;
}

interface Outcome {
  ok: boolean;
  /** Standard output and error together. */
  output: string;
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first of the names (looked up on PATH) or paths that can be run. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => (name.includes('/') ? resolve(name) : folders.map((folder) => resolve(folder, name))))
    .find(isExecutable);
}

export function npmProgram(name: string): string {
  return fromRoot('node_modules/.bin', name);
}

function execute([program, ...args]: Command, options: RunOptions, stdio: 'inherit' | 'pipe') {
  return new Promise<Outcome>((done, fail) => {
    const child = spawn(program, args, {
      cwd: options.cwd ?? root,
      env: { ...process.env, ...options.env },
      stdio: [stdio === 'pipe' ? 'ignore' : stdio, stdio, stdio],
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => (output += text));
    }
    child.on('error', (error) => fail(new Failure(`Could not run ${program}: ${error.message}`)));
    child.on('close', (status) => done({ ok: status === 0, output }));
  });
}

/** Runs a command on this terminal, and throws if it fails. */
export async function run(command: Command, options: RunOptions = {}): Promise<void> {
  const { ok } = await execute(command, options, 'inherit');
  if (!ok) throw new Failure(`${basename(command[0])} failed.`);
}

/** Runs a command silently, and leaves judging it to the caller. */
export function attempt(command: Command, options: RunOptions = {}): Promise<Outcome> {
  return execute(command, options, 'pipe');
}

/** Runs a command silently and returns its output, or throws with that output if it fails. */
export async function capture(command: Command, options: RunOptions = {}): Promise<string> {
  const { ok, output } = await attempt(command, options);
  if (!ok) throw new Failure(`${output.trimEnd()}\n${basename(command[0])} failed.`);
  return output;
}
