// Prints frame time, draws, start-up time and download size for each scene and tier.
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import type { Tier } from '../../web/diag/types.ts';
import { browserLaunchOptions } from '../browser.ts';
import { releaseSite } from '../paths.ts';
import { serveDirectory } from '../serve.ts';
import { type Measurement, measure } from './measure.ts';

const SCENES = ['ship', 'corner', 'title'];
const TIERS: Tier[] = ['low', 'medium', 'high'];
const USAGE = `Usage: npm run bench -- [--scene ${SCENES.join('|')}] [--tier ${TIERS.join('|')}] [--frames N] [--json FILE]`;

const COLUMNS: Record<string, (row: Measurement) => string> = {
  scene: (row) => row.scene,
  tier: (row) => row.tier,
  'frame ms': (row) => row.medianMs.toFixed(1),
  slowest: (row) => row.slowestMs.toFixed(1),
  'no AA ms': (row) => row.aliasedMs.toFixed(1),
  draws: (row) => String(row.draws),
  triangles: (row) => String(row.triangles),
  'start ms': (row) => row.startMs.toFixed(0),
  'download kB': (row) => (row.downloadBytes / 1e3).toFixed(0),
  'heap MB': (row) => (row.heapBytes / 1e6).toFixed(1),
};

function printRow(cell: (heading: string, format: (row: Measurement) => string) => string): void {
  const cells = Object.entries(COLUMNS).map(([heading, format]) =>
    cell(heading, format).padStart(Math.max(heading.length, 6)),
  );
  console.log(cells.join('  '));
}

const { values } = parseArgs({
  options: {
    scene: { type: 'string' },
    tier: { type: 'string' },
    frames: { type: 'string', default: '48' },
    json: { type: 'string' },
    help: { type: 'boolean' },
  },
});
const scenes = SCENES.filter((scene) => scene === (values.scene ?? scene));
const tiers = TIERS.filter((tier) => tier === (values.tier ?? tier));
if (values.help || scenes.length === 0 || tiers.length === 0 || !(Number(values.frames) >= 1)) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

const site = await serveDirectory(releaseSite);
const rows: Measurement[] = [];
try {
  console.log(
    `390 x 844 under autoplay, on ${process.env.TC_GL ?? 'SwiftShader'}: a software rasteriser standing in for a phone.\n`,
  );
  printRow((heading) => heading);
  for (const scene of scenes) {
    for (const tier of tiers) {
      // A new browser each time, so that no start-up finds its shaders already compiled.
      const browser = await chromium.launch(browserLaunchOptions());
      const row = await measure(browser, site.url, scene, tier, Number(values.frames)).finally(() =>
        browser.close(),
      );
      printRow((_, format) => format(row));
      rows.push(row);
    }
  }
} finally {
  await site.close();
}
if (values.json) await writeFile(values.json, `${JSON.stringify({ scenes: rows }, null, 2)}\n`);
