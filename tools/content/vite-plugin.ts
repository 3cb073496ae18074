import { sep } from 'node:path';
import type { Plugin } from 'vite';
import { fromRoot } from '../paths.ts';
import { collectContent } from './collect.ts';

const moduleName = 'virtual:content';
const moduleId = `\0${moduleName}`;

/** Supplies `virtual:content`, and reloads the page when an asset or a shader changes. */
export function contentPlugin(): Plugin {
  const folders = [fromRoot('assets'), fromRoot('shaders')] as const;
  return {
    name: 'content',
    resolveId: (name) => (name === moduleName ? moduleId : null),
    load: (id) => (id === moduleId ? `export default ${JSON.stringify(collectContent(...folders))};` : null),
    configureServer(server) {
      const { moduleGraph, hot } = server.environments.client;
      server.watcher.add(folders).on('all', (_event, path) => {
        if (!folders.some((folder) => path.startsWith(folder + sep))) return;
        const module = moduleGraph.getModuleById(moduleId);
        if (module) moduleGraph.invalidateModule(module);
        hot.send({ type: 'full-reload' });
      });
    },
  };
}
