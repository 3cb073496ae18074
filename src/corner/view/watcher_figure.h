// The surveillance camera itself: a housing that swings, one eye with a heavy lid, and a ticket printer.
#pragma once

#include "core/spring.h"
#include "corner/sim/evening.h"
#include "corner/view/art.h"

namespace corner {

class WatcherFigure {
 public:
  void appear(const Evening& evening);
  void tick(const Evening& evening);
  void describe(const scene::Frame& frame, std::span<scene::Bone> bones, const Evening& evening,
                const Art& art) const;

 private:
  // Pitch, heading and roll.
  core::Spring<vec3> aim_;
  // 0 is shut, and 1 is wide open.
  core::Spring<float> lid_;
  core::Spring<float> recoil_;
  core::Spring<float> paper_;
};

}  // namespace corner
