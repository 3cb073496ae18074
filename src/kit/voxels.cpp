#include "kit/voxels.h"

namespace kit {

// The odd margin keeps the round numbers of a level file off the boundaries between cubes.
Voxels::Voxels(const core::Box& bounds, float size)
    : origin_(bounds.min - size * 1.87F),
      size_(size),
      counts_(bounds.size() / size + 4.0F),
      filled_(static_cast<size_t>(counts_.x) * counts_.y * counts_.z) {}

int Voxels::indexAt(vec3 grid) const {
  const glm::ivec3 at(grid);
  if (at.x < 1 || at.y < 1 || at.z < 1 || at.x >= counts_.x || at.y >= counts_.y || at.z >= counts_.z)
    return -1;
  return (at.y * counts_.z + at.z) * counts_.x + at.x;
}

void Voxels::addTriangle(vec3 a, vec3 b, vec3 c) {
  core::Box bounds;
  for (vec3* corner : {&a, &b, &c}) bounds.include(*corner = (*corner - origin_) / size_);
  if (!bounds.overlaps({vec3(0), counts_})) return;
  // With the shortest edge as b to c, a sliver needs few samples across.
  if (glm::distance(a, c) < glm::distance(b, c)) std::swap(a, b);
  if (glm::distance(a, b) < glm::distance(b, c)) std::swap(a, c);
  const auto samplesFor = [](float length) { return glm::min(1 + static_cast<int>(length * 1.3F), 512); };
  const int rows = samplesFor(glm::max(glm::distance(a, b), glm::distance(a, c)));
  for (int row = 0; row <= rows; ++row) {
    const float down = static_cast<float>(row) / static_cast<float>(rows);
    const vec3 left = glm::mix(a, b, down);
    const vec3 across = (c - b) * down;
    const int columns = samplesFor(glm::length(across));
    for (int column = 0; column <= columns; ++column) {
      const int index = indexAt(left + across * (static_cast<float>(column) / static_cast<float>(columns)));
      if (index >= 0) filled_[index] = true;
    }
  }
}

int Voxels::trace(vec3 from, vec3 direction, int steps) const {
  vec3 grid = (from - origin_) / size_;
  for (int step = 0; step < steps; ++step) {
    grid += direction;
    const int index = indexAt(grid);
    if (index < 0) break;
    if (filled_[index]) return step;
  }
  return steps;
}

}  // namespace kit
