import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { buildTarget } from '../build/cmake.ts';
import { engineWatcher } from '../build/engine-watcher.ts';
import { fromRoot } from '../paths.ts';
import { parsePort } from '../serve.ts';

const { values } = parseArgs({ options: { port: { type: 'string', default: '5173' } } });
const port = parsePort(values.port);

await buildTarget('web-dev', 'trouble_call');
const server = await createServer({
  configFile: fromRoot('vite.config.ts'),
  plugins: [engineWatcher()],
  server: { port },
});
await server.listen();
server.printUrls();
