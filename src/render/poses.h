// A frame's actors, packed for shaders/include/pose.glsl: those that share a model become one instanced draw.
#pragma once

#include "visibility/draw_list.h"

namespace render {

class Poses {
 public:
  // The size of the shader's block: 16 kB, the least that WebGL2 promises.
  static constexpr int kBlockRows = 1024;

  struct Batch {
    int model;
    bool outdoors;
    bool castsShadow;
    bool unculled;
    bool seen;
    int firstRow;
    int rowsEach;
    int instances;
  };

  void pack(const scene::Frame& frame, const visibility::DrawList& list, int alignmentBytes);

  [[nodiscard]] std::span<const Batch> batches() const { return batches_; }
  // Long enough for a whole block to be bound at the last batch.
  [[nodiscard]] std::span<const vec4> rows() const;

 private:
  core::FixedVector<Batch, scene::kMaxActors> batches_;
  // Each actor may start a batch, and be padded to 256 bytes for it.
  std::array<vec4, 4 * scene::kMaxFrameBones + (3 + 16) * scene::kMaxActors + kBlockRows> rows_{};
};

}  // namespace render
