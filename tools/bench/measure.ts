// Measures one scene on one tier, in a fresh page with an empty cache.
import type { Browser } from '@playwright/test';
import type { Tier } from '../../web/diag/types.ts';

export interface Measurement {
  scene: string;
  tier: Tier;
  /** Milliseconds for a tick and a frame, with the GPU made to finish it. */
  medianMs: number;
  slowestMs: number;
  /** The same frames with anti-aliasing off. */
  aliasedMs: number;
  /** The most in any frame sampled. */
  draws: number;
  triangles: number;
  startMs: number;
  downloadBytes: number;
  heapBytes: number;
}

/** Frames are timed in bursts this many ticks apart, so that they sample the whole of the first minute. */
const BURST_TICKS = 600;
const BURSTS = 6;

// Runs in the page.
async function timeBurst(frames: number): Promise<number[]> {
  const gl = document.querySelector('canvas')?.getContext('webgl2');
  const pixel = new Uint8Array(4);
  const times: number[] = [];
  // The first frame is a warm-up.
  for (let index = 0; index <= frames; index++) {
    const start = performance.now();
    const shown = window.diag.step(1);
    // Calls are answered in order, so the frame has been sent once this one returns.
    await window.diag.get('clock');
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    times.push(performance.now() - start);
    await shown;
  }
  return times.slice(1);
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export async function measure(
  browser: Browser,
  url: string,
  scene: string,
  tier: Tier,
  frames: number,
): Promise<Measurement> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await page.goto(`${url}?scene=${scene}&tier=${tier}&clock=manual&hud=0&autoplay=1`);
  const { startMs, downloadBytes } = await page.evaluate(async () => {
    await window.diag.ready;
    await window.diag.column(0, 1);
    const fetched = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
    return {
      startMs: performance.now(),
      downloadBytes: (fetched as PerformanceResourceTiming[]).reduce(
        (sum, entry) => sum + entry.encodedBodySize,
        0,
      ),
    };
  });

  const times = { auto: [] as number[], 0: [] as number[] };
  const most = { draws: 0, triangles: 0 };
  for (let burst = 0; burst < BURSTS; burst++) {
    for (const msaa of ['auto', 0] as const) {
      await page.evaluate((value) => window.diag.set('msaa', value), msaa);
      times[msaa].push(...(await page.evaluate(timeBurst, Math.ceil(frames / BURSTS))));
    }
    const { draws, triangles } = await page.evaluate(() => window.diag.frame());
    most.draws = Math.max(most.draws, draws);
    most.triangles = Math.max(most.triangles, triangles);
    await page.evaluate((ticks) => window.diag.step(ticks), BURST_TICKS);
  }
  const { heapBytes } = await page.evaluate(() => window.diag.counters());
  await page.close();
  return {
    scene,
    tier,
    medianMs: median(times.auto),
    slowestMs: Math.max(...times.auto),
    aliasedMs: median(times[0]),
    ...most,
    startMs,
    downloadBytes,
    heapBytes,
  };
}
