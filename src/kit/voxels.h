// Scenery as a grid of filled cubes: rough, and quick to trace rays through. It lives only for a bake.
#pragma once

#include <cstdint>
#include <vector>

#include "core/box.h"

namespace kit {

class Voxels {
 public:
  Voxels(const core::Box& bounds, float size);

  void addTriangle(vec3 a, vec3 b, vec3 c);
  // How many steps of one cube a ray takes before it meets a filled one; `steps` when it meets none.
  [[nodiscard]] int trace(vec3 from, vec3 direction, int steps) const;

 private:
  // -1 outside the grid.
  [[nodiscard]] int indexAt(vec3 grid) const;

  vec3 origin_;
  float size_;
  glm::ivec3 counts_;
  std::vector<bool> filled_;
};

}  // namespace kit
