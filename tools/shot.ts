// Takes screenshots of the development build, and lays them out on one contact sheet.
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { type Browser, chromium } from '@playwright/test';
import type { Point } from '../web/diag/types.ts';
import { browserLaunchOptions } from './browser.ts';
import { buildDevSite } from './build/site.ts';
import { devSite, fromRoot } from './paths.ts';
import { serveDirectory } from './serve.ts';

const USAGE = `Usage: npx tsx tools/shot.ts [--build] [--out FILE.png] "QUERY [OPTION=VALUE ...]" ...

Each shot is a URL query (on tier high and a manual clock, unless it says otherwise), then any of:
  tick=N              run this many ticks first
  view=NAME           look from a named view
  eye=X,Y,Z target=X,Y,Z
  place=X,Y,Z         put the player here, before the ticks
  fault=KIND,ID       start a ship fault, before the ticks
  size=390x844  ratio=1
  frames=N every=N    a strip of frames, this many ticks apart`;

function pointOf(text?: string): Point | undefined {
  return text?.split(',').map(Number) as Point | undefined;
}

async function shoot(browser: Browser, url: string, shot: string): Promise<Buffer[]> {
  const [query = '', ...rest] = shot.split(' ');
  const options: Partial<Record<string, string>> = Object.fromEntries(new URLSearchParams(rest.join('&')));
  const [width = 390, height = 844] = options.size?.split('x').map(Number) ?? [];
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: Number(options.ratio ?? 1),
    hasTouch: true,
  });
  page.on('console', (message) => console.log(`  ${message.type()}: ${message.text()}`));
  page.on('pageerror', (error) => console.log(`  ${error.stack}`));
  await page.goto(`${url}?tier=high&clock=manual&${query}`);
  const [eye, target] = [pointOf(options.eye), pointOf(options.target)];
  await page.evaluate(
    async ({ place, fault, view }) => {
      await window.diag.ready;
      if (place) await window.diag.place(place);
      if (fault) await window.diag.fault(fault[0] ?? '', fault[1] ?? '');
      if (view) await window.diag.camera(view);
    },
    {
      place: pointOf(options.place),
      fault: options.fault?.split(','),
      view: eye && target ? { eye, target } : options.view,
    },
  );

  const pictures: Buffer[] = [];
  for (let index = 0; index < Number(options.frames ?? 1); index++) {
    await page.evaluate(
      (ticks) => window.diag.step(ticks),
      Number(index === 0 ? (options.tick ?? 0) : (options.every ?? 4)),
    );
    const png = await page.screenshot({ animations: 'disabled' });
    const { luma, under40, minChannel, draws, triangles, undrawn, nonFinite } = await page.evaluate(() =>
      window.diag.frame(),
    );
    const caption =
      `luma ${luma.toFixed(1)}, under 40 ${under40.toFixed(2)}, green least ${minChannel.g.toFixed(2)}, ` +
      `${draws} draws, ${triangles} triangles, ${undrawn} undrawn, ${nonFinite} non-finite`;
    console.log(`${shot}: ${caption}`);
    pictures.push(png);
  }
  await page.close();
  return pictures;
}

async function contactSheet(browser: Browser, pictures: Buffer[]): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: 2000, height: 100 } });
  const images = pictures.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`);
  await page.setContent(
    `<body style="margin:0;display:flex;flex-wrap:wrap;gap:6px;align-items:start;width:fit-content;background:#111">${images.join('')}`,
  );
  return page.locator('body').screenshot();
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    build: { type: 'boolean' },
    help: { type: 'boolean' },
    out: { type: 'string', default: fromRoot('build/shot.png') },
  },
});

if (values.help || positionals.length === 0) {
  console.log(USAGE);
} else {
  const site = await serveDirectory(values.build ? await buildDevSite() : devSite);
  const browser = await chromium.launch(browserLaunchOptions());
  try {
    const pictures: Buffer[] = [];
    for (const shot of positionals) pictures.push(...(await shoot(browser, site.url, shot)));
    await writeFile(values.out, await contactSheet(browser, pictures));
    console.log(`Wrote ${values.out}`);
  } finally {
    await browser.close();
    await site.close();
  }
}
