// Playwright's global set-up. Its workers start afterwards, and read the address from the environment.
import { releaseSite } from './paths.ts';
import { serveDirectory } from './serve.ts';

export default async function startServer(): Promise<() => Promise<void>> {
  // The sub-path makes every test prove that the site uses only relative addresses.
  const site = await serveDirectory(process.env.TC_SITE || releaseSite, { subPath: 'games/trouble-call' });
  process.env.TC_BASE_URL = site.url;
  return () => site.close();
}
