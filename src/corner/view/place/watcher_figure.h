// A surveillance camera itself: a housing that swings, one eye with a heavy lid, and a ticket printer.
#pragma once

#include "core/spring.h"
#include "corner/sim/evening.h"
#include "corner/view/art.h"

namespace corner {

class WatcherFigure {
 public:
  // In the order of the model "watcher".
  enum Bone : uint8_t { kHousing = 1, kIris, kEyelid, kPrinter, kTicket };

  void appear(const Evening& evening, int index);
  void tick(const Evening& evening);
  void describe(scene::Frame& frame, const Evening& evening, const Art& art, bool shadows) const;

 private:
  int index_ = 0;
  // Pitch, heading and roll.
  core::Spring<vec3> aim_;
  // 0 is shut, and 1 is wide open.
  core::Spring<float> lid_;
  core::Spring<float> recoil_;
  core::Spring<float> paper_;
};

// Where its light comes from.
vec3 lensOf(const Evening& evening, int watcher);

}  // namespace corner
