// Reading the canvas: all of it at once, which waits for the GPU, or a thumbnail, which never does.
#pragma once

#include <array>
#include <span>

#include "core/frame_stats.h"
#include "gpu/target.h"

namespace gpu {

// Rows run from the bottom. `pixels` must hold the whole area.
void readCanvas(const Viewport& area, std::span<core::Pixel> pixels);

class Thumbnail {
 public:
  Thumbnail();
  ~Thumbnail();
  Thumbnail(const Thumbnail&) = delete;
  Thumbnail& operator=(const Thumbnail&) = delete;

  // Asks for a grid of the canvas's pixels as they are now, unless an earlier request is still out.
  // Returns that earlier one's pixels once they have arrived, and otherwise none.
  std::span<const core::Pixel> exchange(glm::ivec2 canvasSize);

 private:
  static constexpr int kSide = 64;

  Target target_{{.size = glm::ivec2(kSide)}};
  Object buffer_{Object::Kind::Buffer};
  void* fence_ = nullptr;
  std::array<core::Pixel, size_t{kSide} * kSide> pixels_{};
};

}  // namespace gpu
