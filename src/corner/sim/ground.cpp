#include "corner/sim/ground.h"

namespace corner {
namespace {

// Walks keep further from things than a body needs, so that following one never snags.
constexpr world::Body kWalker{kBody.radius + 0.2F, kBody.bottom, kBody.top};
constexpr float kGridSpacing = 0.4F;

bool encloses(const std::vector<vec2>& outline, vec2 point) {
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

}  // namespace

Ground::Ground(const Rules& rules, const world::Level& level)
    : rules_(rules),
      solids_(level.solids),
      navigator_(level, kWalker, kGridSpacing, rules.raccoon.start),
      sightlines_(rules.watcher, level.solids) {}

int Ground::turfAt(vec2 point) const {
  const int last = static_cast<int>(rules_.turfs.size()) - 1;
  for (int turf = 0; turf < last; ++turf) {
    if (encloses(rules_.turfs[turf].outline, point)) return turf;
  }
  return last;
}

Exit Ground::exitFrom(vec2 point) const {
  constexpr int kDirections = 16;
  constexpr float kThrow = 1.8F;
  const int turf = turfAt(point);
  for (int step = 0; step < 80; ++step) {
    for (int direction = 0; direction < kDirections; ++direction) {
      const vec2 along = core::forward(core::kTau * static_cast<float>(direction) / kDirections);
      const vec2 inside = point + along * (0.4F * static_cast<float>(step));
      const vec2 outside = inside + along * kThrow;
      if (turfAt(inside + along * 0.7F) != turf && turfAt(outside) != turf && navigator_.walkable(inside) &&
          navigator_.walkable(outside)) {
        return {inside, outside};
      }
    }
  }
  return {point, standable(point)};
}

vec2 Ground::slide(vec2 position, vec2 motion) const {
  return world::slide(solids_, kBody, position, motion);
}

bool Ground::inSight(vec2 viewer, vec2 point) const {
  return world::sightShare(solids_, core::lifted(viewer, 1.4F), core::lifted(point, 0.4F)) == 1;
}

vec2 Ground::standable(vec2 point) const { return slide(navigator_.nearestWalkable(point), vec2(0)); }

}  // namespace corner
