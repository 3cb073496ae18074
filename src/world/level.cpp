#include "world/level.h"

namespace world {

std::array<vec3, 4> Portal::corners() const {
  const int u = (axis + 1) % 3;
  vec3 second = opening.min;
  vec3 fourth = opening.max;
  second[u] = opening.max[u];
  fourth[u] = opening.min[u];
  return {opening.min, second, opening.max, fourth};
}

int Level::cellAt(vec3 point) const {
  for (int index = 0; index < std::ssize(cells); ++index) {
    if (cells[index].bounds.contains(point)) return index;
  }
  return kNoCell;
}

int Level::nearestCell(vec3 point) const {
  int nearest = kNoCell;
  float least = INFINITY;
  for (int index = 0; index < std::ssize(cells) && least > 0; ++index) {
    const float distance = cells[index].bounds.distance(point);
    if (nearest == kNoCell || distance < least) {
      least = distance;
      nearest = index;
    }
  }
  return nearest;
}

core::Box Level::bounds() const {
  core::Box box;
  for (const Cell& cell : cells) {
    box.include(cell.bounds.min);
    box.include(cell.bounds.max);
  }
  return box;
}

}  // namespace world
