import { sep } from 'node:path';
import type { Plugin } from 'vite';
import { fromRoot } from '../paths.ts';
import { messageOf } from '../report.ts';
import { buildTarget } from './cmake.ts';

// Saving several files at once should start one build.
const settleMs = 100;

/** Rebuilds the development engine when src/ changes, then reloads the page. */
export function engineWatcher(): Plugin {
  const sources = fromRoot('src');
  return {
    name: 'engine-watcher',
    configureServer(server) {
      const { moduleGraph, hot } = server.environments.client;
      let builds = Promise.resolve();
      let timer: NodeJS.Timeout | undefined;

      async function rebuild(): Promise<void> {
        try {
          await buildTarget('web-dev', 'trouble_call');
          moduleGraph.invalidateAll();
          hot.send({ type: 'full-reload' });
        } catch (error) {
          console.error(messageOf(error));
          hot.send({ type: 'error', err: { message: 'The C++ build failed: see the terminal.', stack: '' } });
        }
      }

      server.watcher.add(sources).on('all', (_event, path) => {
        if (!path.startsWith(sources + sep)) return;
        clearTimeout(timer);
        timer = setTimeout(() => {
          builds = builds.then(rebuild);
        }, settleMs);
      });
    },
  };
}
