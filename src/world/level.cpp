#include "world/level.h"

#include <algorithm>

namespace world {

std::array<vec3, 4> Portal::corners() const {
  const int u = (axis + 1) % 3;
  vec3 second = opening.min;
  vec3 fourth = opening.max;
  second[u] = opening.max[u];
  fourth[u] = opening.min[u];
  return {opening.min, second, opening.max, fourth};
}

core::Box Slope::bounds() const {
  const vec3 side = from.x == to.x ? vec3(width / 2, 0, 0) : vec3(0, 0, width / 2);
  return {glm::min(from, to) - side, glm::max(from, to) + side};
}

std::optional<float> Slope::heightAt(vec2 point) const {
  if (!bounds().contains(core::lifted(point, from.y))) return std::nullopt;
  const vec2 run = core::flat(to - from);
  return glm::mix(from.y, to.y, glm::dot(point - core::flat(from), run) / glm::dot(run, run));
}

float Level::groundAt(vec2 point) const {
  std::optional<float> top;
  for (const Cell& cell : cells) {
    if (cell.bounds.contains(core::lifted(point, cell.bounds.min.y)))
      top = std::max(top, {cell.bounds.min.y});
  }
  for (const Slope& slope : slopes) top = std::max(top, slope.heightAt(point));
  return top.value_or(0);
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
