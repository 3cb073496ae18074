// Where a frame is seen from. There is no far plane.
#pragma once

#include <optional>

#include "core/math.h"

namespace scene {

struct Camera {
  vec3 eye{0};
  vec3 target{0, 0, 1};
  // Top to bottom, in radians.
  float fieldOfView = 1;
  // Width over height.
  float aspect = 1;
  float nearest = 0.06F;

  // Columns: right, up, and back toward the viewer.
  [[nodiscard]] mat3 axes() const;
  // From an offset from the eye to clip space. Working from the eye keeps precision far from the origin.
  [[nodiscard]] mat4 clipFromOffset() const;
  // Shares of the screen from its top left, which may lie outside 0 to 1; nothing for a point behind.
  [[nodiscard]] std::optional<vec2> project(vec3 point) const;
  // The direction through a point given in shares of the screen.
  [[nodiscard]] vec3 rayThrough(vec2 share) const;
};

}  // namespace scene
