#include "core/frame_stats.h"

namespace core {

FrameStats measure(std::span<const Pixel> pixels) {
  constexpr int kScale = 10000;  // Whole-number weights keep the sum exact at any size.
  uint64_t lumaSum = 0;
  int dark = 0;
  int nonBlack = 0;
  glm::ivec3 smallest(0);
  for (const Pixel pixel : pixels) {
    const int luma = 2126 * pixel.r + 7152 * pixel.g + 722 * pixel.b;
    lumaSum += luma;
    if (luma < 40 * kScale) ++dark;
    if (luma > 0) ++nonBlack;
    if (pixel.r < pixel.g && pixel.r < pixel.b) ++smallest.r;
    if (pixel.g < pixel.r && pixel.g < pixel.b) ++smallest.g;
    if (pixel.b < pixel.r && pixel.b < pixel.g) ++smallest.b;
  }
  if (pixels.empty()) return {};
  const auto count = static_cast<double>(pixels.size());
  return {static_cast<float>(static_cast<double>(lumaSum) / kScale / count), static_cast<float>(dark / count),
          vec3(smallest) / static_cast<float>(glm::max(nonBlack, 1))};
}

}  // namespace core
