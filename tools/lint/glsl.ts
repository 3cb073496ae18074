import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expandShader, shaderFiles, shaderSource } from '../content/shaders.ts';
import { fromRoot } from '../paths.ts';
import { attempt } from '../programs.ts';
import { ensurePackages } from '../setup/conda.ts';

/** What glslang finds in the expanded shaders, placed at the lines that were written. */
export async function shaderFaults(): Promise<string[]> {
  const validator = join(await ensurePackages('linters'), 'bin/glslangValidator');
  const expandedDir = fromRoot('build/shaders');
  mkdirSync(expandedDir, { recursive: true });

  const faults: string[] = [];
  for (const file of shaderFiles(fromRoot('shaders'))) {
    const lines = expandShader(fromRoot('shaders'), file);
    writeFileSync(join(expandedDir, basename(file)), shaderSource(lines));
    const { ok, output } = await attempt([validator, basename(file)], { cwd: expandedDir });
    if (ok) continue;
    faults.push(
      output.trim().replace(/\b0:(\d+)/g, (place, line) => lines[Number(line) - 1]?.origin ?? place),
    );
  }
  return faults;
}
