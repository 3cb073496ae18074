// Fixed-function state, and the draw calls, each of which is counted.
#pragma once

#include <cstdint>

#include "core/math.h"

namespace gpu {

struct State {
  enum class Depth : uint8_t { Off, Test, TestAndWrite };
  // Over takes premultiplied colour.
  enum class Blend : uint8_t { Off, Over, Max };

  Depth depth = Depth::Off;
  Blend blend = Blend::Off;
  bool cullBackFaces = false;
  // Moves each triangle away by as much as its depth changes over two pixels.
  bool pushedBack = false;
};

// Sets all of it, so that no pass depends on the one before.
void apply(const State& state);
// Colour and depth.
void clear(vec4 color);

// From 32-bit indices.
void drawIndexed(int first, int indexCount, int instances = 1);
void drawTriangles(int vertices, int instances = 1);

}  // namespace gpu
