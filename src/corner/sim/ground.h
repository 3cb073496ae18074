// The junction on one evening, as the rules know it: whose turf a point is on, where bodies can go, and
// what can be seen. Doors are left to doors.h: here they all stand open.
#pragma once

#include "corner/sim/cone.h"
#include "world/navigator.h"

namespace corner {

// One size of body serves the raccoon and the cast.
constexpr world::Body kBody{0.3F, 0.2F, 1.7F};

// A place to throw something from one turf on to another.
struct Exit {
  vec2 inside{0};
  vec2 outside{0};
  int from = 0;
  int to = 0;
};

class Ground {
 public:
  // Both must outlive it.
  Ground(const Rules& rules, const world::Level& level);

  // Takes down the barriers of earlier evenings, and puts up the rest. Allocates.
  void open(int evening);

  [[nodiscard]] int turfAt(vec2 point) const;
  [[nodiscard]] bool isWater(vec2 point) const;
  // The nearest way on to somebody else's turf, and to one outside `avoiding` if there is any.
  [[nodiscard]] Exit exitFrom(vec2 point, Set<int> avoiding = {}) const;
  // For motions of up to a metre.
  [[nodiscard]] vec2 slide(vec2 position, vec2 motion) const;
  // From a standing person's eyes to something low.
  [[nodiscard]] bool inSight(vec2 viewer, vec2 point) const;
  // The nearest spot where a body fits and from which it can walk anywhere.
  [[nodiscard]] vec2 standable(vec2 point) const;
  // False behind a barrier.
  [[nodiscard]] bool isOpen(vec2 point) const;

  [[nodiscard]] const world::Navigator& navigator() const { return walks_; }
  // For something as wide as a golf cart.
  [[nodiscard]] const world::Navigator& roads() const { return drives_; }
  [[nodiscard]] const Sightlines& sightlines(int watcher) const { return sightlines_[watcher]; }
  [[nodiscard]] std::span<const world::Solid> solids() const { return floor_.solids; }

 private:
  [[nodiscard]] int tileAt(vec2 point) const;
  void sortSolids();
  void findExits();

  const Rules& rules_;
  const world::Level& level_;
  int evening_ = kNone;
  // The level cut down to the ground in play, with the barriers added.
  world::Level floor_;
  // The solids near each square of a coarse grid.
  std::vector<std::vector<world::Solid>> tiles_;
  world::Navigator walks_;
  world::Navigator drives_;
  std::vector<Exit> exits_;
  std::vector<Sightlines> sightlines_;
};

}  // namespace corner
