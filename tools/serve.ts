import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { Failure, messageOf } from './report.ts';

export interface ServeOptions {
  /** Such as "games/trouble-call". Nothing outside it is served. */
  subPath?: string;
  /** A free one by default. */
  port?: number;
  /** Listen on every network interface instead of loopback alone. */
  exposed?: boolean;
}

export interface Site {
  /** The loopback address of the folder, ending in a slash. */
  url: string;
  port: number;
  close(): Promise<void>;
}

/** Serves the files in `dir`, using their .br and .gz twins where the browser accepts them. */
export async function serveDirectory(dir: string, options: ServeOptions = {}): Promise<Site> {
  const base = `/${options.subPath ?? ''}/`.replace(/\/+/g, '/');
  // `dev` looks files up on each request, so a rebuild shows without a restart.
  const serveFile = sirv(dir, { dev: true, etag: true, brotli: true, gzip: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(base)) {
      request.url = request.url.slice(base.length - 1);
      serveFile(request, response);
    } else {
      response.writeHead(404).end();
    }
  });

  try {
    await once(server.listen(options.port ?? 0, options.exposed ? '0.0.0.0' : '127.0.0.1'), 'listening');
  } catch (error) {
    throw new Failure(`${messageOf(error)}\nChoose another port with --port.`);
  }
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}${base}`,
    port,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new Failure(`--port takes a number from 0 to 65535, not "${text}".`);
  }
  return Number(text);
}
