import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { filesBelow } from '../paths.ts';
import { Failure } from '../report.ts';
import { expandShader, shaderFiles, shaderSource } from './shaders.ts';

/** Every asset by its path below `assetsDir`, and every expanded shader as "shaders/<file name>". */
export function collectContent(assetsDir: string, shadersDir: string): Record<string, string> {
  const content: Record<string, string> = {};
  for (const file of filesBelow(assetsDir, ['.json'])) {
    content[file] = readFileSync(join(assetsDir, file), 'utf8');
  }
  for (const file of shaderFiles(shadersDir)) {
    const key = `shaders/${basename(file)}`;
    if (key in content) throw new Failure(`shaders/${file}: another shader is also named ${basename(file)}`);
    content[key] = shaderSource(expandShader(shadersDir, file));
  }
  return content;
}
