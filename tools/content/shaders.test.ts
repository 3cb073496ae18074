import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { collectContent } from './collect.ts';
import { expandShader, shaderSource } from './shaders.ts';

const scratch = mkdtempSync(join(tmpdir(), 'shaders-'));
after(() => rmSync(scratch, { recursive: true }));

function folderOf(files: Record<string, string>): string {
  const dir = mkdtempSync(join(scratch, 'case-'));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), text);
  }
  return dir;
}

function bodyOf(files: Record<string, string>): string {
  return shaderSource(expandShader(folderOf(files), 'sky.frag').slice(2));
}

test('content holds assets by path, and named shaders by file name', () => {
  const assets = folderOf({ 'ship/level.json': '{ "a": 1 }', 'notes.txt': '' });
  const shaders = folderOf({ 'post/bloom.frag': 'int a;', 'fog.glsl': 'int b;' });
  assert.deepEqual(collectContent(assets, shaders), {
    'ship/level.json': '{ "a": 1 }',
    'shaders/bloom.frag': '#version 300 es\n#define SHADER_NAME bloom\nint a;\n',
  });
});

test('two shaders may not share a file name', () => {
  const shaders = folderOf({ 'a/sky.frag': '', 'b/sky.frag': '' });
  assert.throws(() => collectContent(folderOf({}), shaders), /also named sky\.frag/);
});

test('each include appears once, even in a cycle', () => {
  const body = bodyOf({
    'sky.frag': '#include "lib/a.glsl"\n#include "./b.glsl"\nint sky;',
    'lib/a.glsl': '#include "b.glsl"\nint a;',
    'b.glsl': '#include "lib/a.glsl"\nint b;',
  });
  assert.equal(body, 'int b;\nint a;\nint sky;\n');
});

test('comments go, with any include inside them', () => {
  const source = 'int/* x */a; // y /*\n/*\n#include "gone.glsl"\n*/\nint b;';
  assert.equal(bodyOf({ 'sky.frag': source }), 'int a;\nint b;\n');
});

test('a missing include is reported with the file and line that asked for it', () => {
  const files = { 'sky.frag': '#include "a.glsl"', 'a.glsl': '/* one\ntwo */\n#include "gone.glsl"' };
  assert.throws(() => bodyOf(files), { message: 'shaders/a.glsl:3: there is no shaders/gone.glsl' });
});

test('a malformed include is reported', () => {
  assert.throws(() => bodyOf({ 'sky.frag': '#include <a.glsl>' }), /sky\.frag:1: expected #include/);
});
