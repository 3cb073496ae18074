#include "corner/sim/cone.h"

#include "world/collision.h"

namespace corner {
namespace {

// Anything opaque and this tall hides a raccoon.
constexpr float kCoverHeight = 0.8F;

float sideOf(vec2 from, vec2 to, vec2 point) { return glm::dot(core::rightOf(to - from), point - from); }

}  // namespace

bool Cone::contains(vec2 point) const {
  for (int index = 1; index < ribs.size(); ++index) {
    const Rib& a = ribs[index - 1];
    const Rib& b = ribs[index];
    if (sideOf(a.near, a.far, point) <= 0 && sideOf(b.near, b.far, point) >= 0 &&
        sideOf(a.far, b.far, point) <= 0 && sideOf(a.near, b.near, point) >= 0) {
      return true;
    }
  }
  return false;
}

Sightlines::Sightlines(const WatcherRules& watcher, std::span<const world::Solid> solids)
    : origin_(core::flat(watcher.eye)), near_(watcher.near) {
  for (int bearing = 0; bearing < kBearings; ++bearing) {
    const vec2 along = core::forward(core::kTau * static_cast<float>(bearing) / kBearings);
    const float clear = world::sightShare(solids, core::lifted(origin_ + along * near_, kCoverHeight),
                                          core::lifted(origin_ + along * watcher.range, kCoverHeight));
    // Never no length at all, which would leave a rib without a direction.
    reach_[bearing] = glm::mix(near_ + 0.02F, watcher.range, clear);
  }
}

Rib Sightlines::ribAt(float bearing) const {
  const float whole = std::floor(bearing);
  const int before = (static_cast<int>(whole) + 2 * kBearings) % kBearings;
  const float reach = glm::mix(reach_[before], reach_[(before + 1) % kBearings], bearing - whole);
  const vec2 along = core::forward(core::kTau * bearing / kBearings);
  return {origin_ + along * near_, origin_ + along * reach};
}

Cone Sightlines::cone(float heading, float halfAngle) const {
  const float first = (heading - halfAngle) * (kBearings / core::kTau);
  const float last = (heading + halfAngle) * (kBearings / core::kTau);
  Cone shape;
  shape.ribs.push(ribAt(first));
  // Ribs too close to an edge are left out: the piece between them would be all rounding error.
  for (int bearing = static_cast<int>(std::floor(first + 1.05F)); static_cast<float>(bearing) < last - 0.05F;
       ++bearing) {
    shape.ribs.push(ribAt(static_cast<float>(bearing)));
  }
  shape.ribs.push(ribAt(last));
  return shape;
}

}  // namespace corner
