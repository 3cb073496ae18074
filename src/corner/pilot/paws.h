// The commands for one errand at a time: walk there, take that, put this on him. Each looks at the state
// afresh on every tick, and gives nothing once the errand is done.
#pragma once

#include <optional>

#include "corner/sim/paw.h"

namespace corner {

using Move = std::optional<input::Command>;

class Paws {
 public:
  explicit Paws(const Evening& evening) : evening_(evening) {}

  void reset() { plannedAt_ = kNone; }
  Move walkTo(vec2 goal, float reach);
  // Out of the bin, off whatever it rides, and down from the roof.
  Move alight();
  Move drop();
  Move shed();
  Move take(int prop);
  Move wear(int prop);
  // Climbs into it, turns it on or rides it.
  Move use(int prop);
  Move put(Thing host);

 private:
  input::Command approach(vec2 point);
  [[nodiscard]] input::Command tap() const;
  [[nodiscard]] input::Command hold() const;

  const Evening& evening_;
  world::Path path_;
  vec2 goal_{0};
  int plannedAt_ = kNone;
};

}  // namespace corner
