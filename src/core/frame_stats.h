// What a finished picture measures, from its 8-bit values.
#pragma once

#include <cstdint>
#include <span>

#include "core/math.h"

namespace core {

struct Pixel {
  uint8_t r, g, b, a;
};

struct FrameStats {
  float luma = 0;
  float under40 = 0;
  // The share of non-black pixels on which each channel is strictly the smallest.
  vec3 minChannel{0};
};

FrameStats measure(std::span<const Pixel> pixels);

}  // namespace core
