// An axis-aligned box. The default one is empty.
#pragma once

#include "core/math.h"

namespace core {

struct Box {
  vec3 min{1e9F};
  vec3 max{-1e9F};

  void include(vec3 point) {
    min = glm::min(min, point);
    max = glm::max(max, point);
  }
  [[nodiscard]] bool empty() const { return min.x > max.x; }
  [[nodiscard]] vec3 center() const { return (min + max) * 0.5F; }
  [[nodiscard]] vec3 size() const { return max - min; }
  [[nodiscard]] Box grown(float margin) const { return {min - margin, max + margin}; }
  [[nodiscard]] vec3 nearest(vec3 point) const { return glm::clamp(point, min, max); }
  [[nodiscard]] float distance(vec3 point) const { return glm::distance(point, nearest(point)); }
  [[nodiscard]] bool contains(vec3 point) const { return nearest(point) == point; }
  [[nodiscard]] bool overlaps(const Box& other) const {
    return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y &&
           min.z < other.max.z && other.min.z < max.z;
  }
  [[nodiscard]] vec3 corner(int index) const {
    return {index % 2 == 0 ? min.x : max.x, index / 2 % 2 == 0 ? min.y : max.y, index < 4 ? min.z : max.z};
  }
};

}  // namespace core
