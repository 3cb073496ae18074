// What uses the road: cars and the news van, the signals and the speed sign.
#pragma once

#include "core/spring.h"
#include "corner/sim/evening.h"
#include "corner/view/art.h"
#include "corner/view/motion.h"

namespace corner {

class Street {
 public:
  void tick(const Evening& evening);
  void describeVehicles(scene::Frame& frame, const Evening& evening, const Art& art, bool shadows) const;

 private:
  // A car's body dips as it brakes.
  struct Suspension {
    float speed = 0;
    core::Spring<float> dive;
  };
  std::array<Suspension, 32> suspensions_;
  Track van_;
};

void describeStreetLights(scene::Frame& frame, const Evening& evening, const Art& art, bool reducedMotion);

}  // namespace corner
