// The one texture that the scenes have: tiling noise for surfaces and clouds.
#pragma once

#include <cstdint>
#include <vector>

namespace render {

constexpr int kNoiseSide = 256;

// Two bytes a texel, each averaging a half: fine flecks, then broad mottling.
std::vector<uint8_t> makeNoise();

}  // namespace render
