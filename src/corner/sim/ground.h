// The junction as the rules know it: whose turf a point is on, where bodies can go, and what can be seen.
#pragma once

#include "corner/sim/cone.h"
#include "world/navigator.h"

namespace corner {

// One size of body serves the raccoon and the officials.
constexpr world::Body kBody{0.3F, 0.2F, 1.7F};

// The nearest way off a turf.
struct Exit {
  vec2 inside{0};
  vec2 outside{0};
};

class Ground {
 public:
  // Both must outlive it.
  Ground(const Rules& rules, const world::Level& level);

  // The first turf whose outline holds the point; the last turf takes whatever is left.
  [[nodiscard]] int turfAt(vec2 point) const;
  [[nodiscard]] Exit exitFrom(vec2 point) const;
  [[nodiscard]] vec2 slide(vec2 position, vec2 motion) const;
  // From a standing person's eyes to something low.
  [[nodiscard]] bool inSight(vec2 viewer, vec2 point) const;
  // The nearest spot where a body fits and from which it can walk anywhere.
  [[nodiscard]] vec2 standable(vec2 point) const;

  [[nodiscard]] const world::Navigator& navigator() const { return navigator_; }
  [[nodiscard]] const Sightlines& sightlines() const { return sightlines_; }

 private:
  const Rules& rules_;
  std::span<const world::Solid> solids_;
  world::Navigator navigator_;
  Sightlines sightlines_;
};

}  // namespace corner
