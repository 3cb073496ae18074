#include "corner/sim/places.h"

namespace corner {

bool Area::holds(vec2 point) const {
  bool inside = false;
  vec2 from = outline.back();
  for (const vec2 to : outline) {
    if ((from.y > point.y) != (to.y > point.y) &&
        point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)) {
      inside = !inside;
    }
    from = to;
  }
  return inside;
}

world::Solid fenceBetween(vec2 from, vec2 to) {
  return {(from + to) * 0.5F,
          {glm::distance(from, to) / 2, 0},
          core::normalizedOr(to - from, vec2(1, 0)),
          0.06F,
          0,
          1,
          false};
}

}  // namespace corner
