// The ground that the watcher can see. Detection tests this shape and the view draws it, so the two cannot
// disagree.
#pragma once

#include <array>
#include <span>

#include "core/fixed_vector.h"
#include "corner/sim/rules.h"

namespace corner {

// One line of sight, where it starts and ends on the ground.
struct Rib {
  vec2 near{0};
  vec2 far{0};
};

// The four-sided pieces between each rib and the next.
struct Cone {
  core::FixedVector<Rib, 128> ribs;

  [[nodiscard]] bool contains(vec2 point) const;
};

// How far the watcher sees on every bearing. The bearings are fixed in the world, so that the edge of a
// shadow holds still while the cone sweeps across it.
class Sightlines {
 public:
  Sightlines() = default;
  Sightlines(const WatcherRules& watcher, std::span<const world::Solid> solids);

  [[nodiscard]] Cone cone(float heading, float halfAngle) const;

 private:
  static constexpr int kBearings = 720;

  [[nodiscard]] Rib ribAt(float bearing) const;

  vec2 origin_{0};
  float near_ = 0;
  std::array<float, kBearings> reach_{};
};

}  // namespace corner
