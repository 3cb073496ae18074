// The camera that orbits the raccoon. It is wide and low in the open, closer and steeper near things, and
// climbs to see over whatever would hide the raccoon. A tick knows no screen, so both orientations are kept.
#pragma once

#include <array>
#include <vector>

#include "core/spring.h"
#include "scene/camera.h"
#include "world/collision.h"

namespace corner {

struct Shot {
  vec3 subject{0};
  // From 0, the widest, to 1.
  float closeness = 0;
  // How far to one side of the subject to aim, so as to keep something else in frame.
  vec2 aside{0};
};

class Orbit {
 public:
  static constexpr float kWidest = 13.8F;

  // The solids must outlive it.
  explicit Orbit(std::span<const world::Solid> solids);

  void restart();
  void settle(const Shot& shot);
  void tick(const Shot& shot, vec2 look);

  [[nodiscard]] scene::Camera camera(float blend, float aspect) const;
  // The way it looks, which is the way that the stick's "up" walks.
  [[nodiscard]] float heading() const { return heading_; }

 private:
  [[nodiscard]] float clearPitch(vec3 subject, int orientation) const;

  std::span<const world::Solid> solids_;
  // What is big enough to hide a raccoon, and what the eye may never be behind.
  std::vector<world::Solid> screens_;
  std::vector<world::Solid> buildings_;
  float heading_ = 0;
  float headingBefore_ = 0;
  float tilt_ = 0;
  core::Spring<vec3> subject_;
  core::Spring<vec3> aim_;
  core::Spring<vec2> aside_;
  core::Spring<float> closeness_;
  std::array<core::Spring<float>, 2> pitch_;
};

}  // namespace corner
