// The camera that orbits the raccoon. It is wide and low in the open, and closer and steeper near things. It
// floats over buildings, and fades whatever blocks the view. A tick knows no screen, so both orientations are
// kept.
#pragma once

#include <array>
#include <vector>

#include "core/spring.h"
#include "corner/view/shot.h"
#include "world/collision.h"

namespace corner {

class Orbit {
 public:
  static constexpr float kWidest = 13.8F;

  Orbit(std::span<const world::Solid> solids, const Rules& rules);

  void restart();
  void settle(const Shot& shot);
  void tick(const Shot& shot, vec2 look);

  [[nodiscard]] scene::Camera camera(float blend, float aspect) const;
  [[nodiscard]] scene::Clearing clearing(const scene::Camera& camera, float blend) const;
  // The way it looks, which is the way that the stick's "up" walks.
  [[nodiscard]] float heading() const { return heading_; }

 private:
  // What differs between portrait and landscape.
  struct Rig {
    core::Spring<float> lift;
    // How hidden the raccoon is by something wide, and how much else is near the line of sight: 0 to 1.
    core::Spring<vec2> blocked;
  };

  [[nodiscard]] vec3 freeEye(int orientation, float blend) const;
  // How high an eye must be here, if it climbs toward each building at `slope`.
  [[nodiscard]] float floorAt(vec2 point, float slope) const;
  // The nearest place to `eye` that is inside nothing.
  [[nodiscard]] vec3 outside(vec3 eye) const;
  [[nodiscard]] float liftFor(int orientation) const;
  [[nodiscard]] vec2 blockageOf(int orientation) const;

  // What the eye floats over, and what it is nudged round.
  std::vector<world::Solid> buildings_;
  std::vector<world::Solid> posts_;
  // What is big enough to hide a raccoon.
  std::vector<world::Solid> screens_;

  float heading_ = 0;
  float headingBefore_ = 0;
  float playersTilt_ = 0;
  core::Spring<float> swing_;
  core::Spring<float> tilt_;
  core::Spring<float> indoors_;
  core::Spring<vec3> subject_;
  core::Spring<vec3> aim_;
  core::Spring<vec2> aside_;
  core::Spring<float> closeness_;
  std::array<Rig, 2> rigs_;
};

}  // namespace corner
