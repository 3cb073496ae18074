import { networkInterfaces } from 'node:os';
import { parseArgs } from 'node:util';
import QRCode from 'qrcode';
import { buildReleaseSite } from '../build/site.ts';
import { parsePort, serveDirectory } from '../serve.ts';

async function showNetworkAddresses(port: number): Promise<void> {
  const addresses = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter((entry) => entry.family === 'IPv4' && !entry.internal);
  if (addresses.length === 0) console.log('This machine is on no network that a phone could join.');
  for (const { address } of addresses) {
    const url = `http://${address}:${port}/`;
    console.log(`\nOn a phone on the same network: ${url}`);
    console.log(await QRCode.toString(url, { type: 'terminal', small: true }));
  }
}

const { values } = parseArgs({
  options: { host: { type: 'boolean' }, port: { type: 'string', default: '8080' } },
});
const port = parsePort(values.port);

const site = await serveDirectory(await buildReleaseSite(), { port, exposed: values.host });
console.log(`\nTrouble Call is at ${site.url}`);
if (values.host) await showNetworkAddresses(site.port);
else console.log('To play on a phone: npm start -- --host');
