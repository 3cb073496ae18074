// Turns a file in shaders/ into the complete source that WebGL compiles.
import { existsSync, readFileSync } from 'node:fs';
import { join, normalize, parse } from 'node:path';
import { filesBelow } from '../paths.ts';
import { Failure } from '../report.ts';

export interface ShaderLine {
  text: string;
  /** Where it was written, as "shaders/<file>:<line>". */
  origin: string;
}

/** Keeps every line break, so that line numbers still hold. */
function stripComments(source: string): string {
  return source.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (comment) => ` ${comment.replace(/[^\n]/g, '')}`);
}

function expandIncludes(dir: string, file: string, seen: Set<string>): ShaderLine[] {
  if (seen.has(file)) return [];
  seen.add(file);
  const lines = stripComments(readFileSync(join(dir, file), 'utf8')).split('\n');
  return lines.flatMap((line, index) => {
    const text = line.trim();
    const origin = `shaders/${file}:${index + 1}`;
    if (!/^#\s*include\b/.test(text)) return text ? [{ text, origin }] : [];

    const included = /^#\s*include\s*"([^"]+)"$/.exec(text)?.[1];
    if (!included) throw new Failure(`${origin}: expected #include "file.glsl"`);
    if (!existsSync(join(dir, included))) throw new Failure(`${origin}: there is no shaders/${included}`);
    return expandIncludes(dir, normalize(included), seen);
  });
}

/** The lines of `file`, a path below `dir`, with each include in place once and no comment or blank line. */
export function expandShader(dir: string, file: string): ShaderLine[] {
  const origin = `shaders/${file}:1`;
  return [
    { text: '#version 300 es', origin },
    { text: `#define SHADER_NAME ${parse(file).name}`, origin },
    ...expandIncludes(dir, file, new Set()),
  ];
}

export function shaderSource(lines: readonly ShaderLine[]): string {
  return lines.map((line) => `${line.text}\n`).join('');
}

export function shaderFiles(dir: string): string[] {
  return filesBelow(dir, ['.vert', '.frag']);
}
