// The Chromium that tests and benchmarks drive, and the GL implementation it draws with.
import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import { type Command, findProgram, npmProgram, run } from './programs.ts';
import { announce, Failure } from './report.ts';

const glModes = {
  swiftshader: { headless: true, args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] },
  // Chromium reaches Mesa only through a display.
  llvmpipe: { headless: false, args: ['--use-angle=gl', '--ignore-gpu-blocklist'] },
};

function glMode(name = process.env.TC_GL || 'swiftshader') {
  if (name === 'swiftshader' || name === 'llvmpipe') return glModes[name];
  throw new Failure(`TC_GL is "${name}". Set it to swiftshader or llvmpipe.`);
}

/** TC_BROWSER, else Chromium or Chrome on PATH, else the one Playwright downloaded. */
export function findBrowser(): string | undefined {
  const chosen = process.env.TC_BROWSER;
  if (chosen && !findProgram(chosen)) {
    throw new Failure(`TC_BROWSER is "${chosen}", which cannot be run. Set it to Chromium or Chrome.`);
  }
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  return chosen ? findProgram(chosen) : findProgram(...names, chromium.executablePath());
}

/** Installs a browser if there is none. */
export async function ensureBrowser(): Promise<void> {
  if (findBrowser()) return;
  announce('Installing Chromium');
  try {
    if (process.getuid?.() === 0 && existsSync('/usr/share/keyrings/debian-archive-keyring.gpg')) {
      await run(['apt-get', 'update']);
      await run(['apt-get', 'install', '--yes', 'chromium'], { env: { DEBIAN_FRONTEND: 'noninteractive' } });
    } else {
      await run([npmProgram('playwright'), 'install', '--no-shell', 'chromium']);
    }
  } catch {
    throw new Failure(
      'Could not install a browser. Put Chromium or Chrome on PATH, or set TC_BROWSER to one.',
    );
  }
}

/** For `chromium.launch()`. `gl` overrides TC_GL. */
export function browserLaunchOptions(gl?: keyof typeof glModes): LaunchOptions {
  const executablePath = findBrowser();
  if (!executablePath) throw new Failure('No browser found. `npm run test:e2e` installs one.');
  const { headless, args } = glMode(gl);
  return {
    executablePath,
    headless,
    args: [...args, '--disable-quic'],
    env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1' },
  };
}

/** The command, given a virtual display if the browser it launches will need one. */
export function withDisplay(command: Command): Command {
  if (glMode().headless || process.env.DISPLAY) return command;
  const xvfb = findProgram('xvfb-run');
  if (!xvfb) throw new Failure('TC_GL=llvmpipe needs a display. On Debian: sudo apt-get install xvfb');
  return [xvfb, '--auto-servernum', '--server-args=-screen 0 1920x1200x24', ...command];
}
