import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layerFaults } from './layers.ts';

const allowed = [
  ['app/loop.cpp', '"core/math.h"'],
  ['ship/view/hud.cpp', '"ship/sim/state.h"'],
  ['ship/sim/tick.cpp', '"game/game.h"'],
  ['render/bloom.cpp', '"gpu/texture.h"'],
  ['gpu/texture.cpp', '<GLES3/gl3.h>'],
  ['core/math.h', '<glm/glm.hpp>'],
] as const;

const refused = [
  ['core/math.h', '"world/cell.h"', /world is not below core/],
  ['core/math.h', '<world/cell.h>', /world is not below core/],
  ['core/math.h', '"core/../world/cell.h"', /world is not below core/],
  ['ship/sim/tick.cpp', '"corner/sim/state.h"', /corner is not below ship/],
  ['ship/view/hud.cpp', '"render/passes.h"', /may not include render/],
  ['visibility/flood.cpp', '"gpu/buffer.h"', /may not include gpu/],
  ['ship/sim/tick.cpp', '"ship/view/hud.h"', /sim\/ may not include view\//],
  ['ship/sim/tick.cpp', '"../view/hud.h"', /write our headers as/],
  ['render/bloom.cpp', '<GLES3/gl3.h>', /GL, SDL or Emscripten/],
  ['audio/mixer.cpp', '<SDL.h>', /GL, SDL or Emscripten/],
  ['core/log.cpp', '<emscripten/html5.h>', /GL, SDL or Emscripten/],
] as const;

for (const [file, header] of allowed) {
  test(`${file} may include ${header}`, () => {
    assert.deepEqual(layerFaults(file, `#include ${header}\n`), []);
  });
}

for (const [file, header, reason] of refused) {
  test(`${file} may not include ${header}`, () => {
    assert.match(layerFaults(file, `#include ${header}\n`).join(), reason);
  });
}

test('a fault names its file and line', () => {
  assert.deepEqual(layerFaults('core/log.h', '#pragma once\n\n#include "app/loop.h"\n'), [
    'src/core/log.h:3: app/loop.h: app is not below core',
  ]);
});

test('a folder missing from the table is a fault', () => {
  assert.match(layerFaults('misc/util.h', '').join(), /folder is not in/);
});
