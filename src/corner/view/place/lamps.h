// The sodium streetlamps and their moths. One strikes as the evening opens, and each task strikes the nearest
// that is still dark.
#pragma once

#include "corner/sim/evening.h"
#include "corner/view/art.h"

namespace corner {

class Lamps {
 public:
  void appear(const Evening& evening, const Art& art);
  void tick(const Evening& evening, const Art& art, const scene::Stage& stage);

  void light(scene::Frame& frame, const Art& art) const;
  void describe(scene::Frame& frame, const Art& art, float mothShare) const;

 private:
  // Ticks since each struck. Dark ones have none.
  std::array<std::optional<int>, kLamps> burning_;
};

// For a model whose bones are scattered, and so cannot be lit as one: each glows by the lamps over it.
void glowUnderLamps(const scene::Frame& frame, std::span<scene::Bone> bones);
// Light added to the picture: a soft ball, facing the viewer.
void addGlow(scene::Frame& frame, vec3 center, float radius, vec3 color, float opacity);
void addDot(scene::Frame& frame, vec3 center, float radius, vec3 color, float opacity);

}  // namespace corner
