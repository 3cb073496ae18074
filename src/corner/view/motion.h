// Small helpers for things that are drawn between ticks.
#pragma once

#include "core/transform.h"
#include "scene/frame.h"

namespace corner {

// A sine wave from a count of ticks.
inline float beat(int ticks, float hertz) {
  return core::sin(static_cast<float>(ticks % 36000) * core::kTickSeconds * hertz * core::kTau);
}

inline float secondsOf(const scene::Frame& frame) {
  return (static_cast<float>(frame.tick % 216000) + frame.blend) * core::kTickSeconds;
}

// 1 for a left limb, and -1 for a right.
inline float sideOf(int limb) { return limb % 2 == 0 ? 1.0F : -1.0F; }

// The transform of a bone that is not drawn.
inline mat4 hidden() { return core::scaled(vec3(0)); }

// Where something is, and where it was a tick ago.
struct Track {
  vec3 now{0};
  vec3 before{0};

  void snap(vec3 position) { now = before = position; }
  void moveTo(vec3 position) {
    before = now;
    now = position;
  }
  [[nodiscard]] vec3 at(float blend) const { return glm::mix(before, now, blend); }
  [[nodiscard]] vec3 velocity() const { return (now - before) / core::kTickSeconds; }
};

}  // namespace corner
