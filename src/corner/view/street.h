// The life of the street itself: sodium lamps and their moths, signals, fireflies and cars.
#pragma once

#include "core/spring.h"
#include "corner/sim/evening.h"
#include "corner/view/art.h"

namespace corner {

class Street {
 public:
  void tick(const Evening& evening);
  void describeCars(scene::Frame& frame, const Evening& evening, const Art& art, bool shadows) const;

 private:
  // A car's body dips as it brakes.
  struct Suspension {
    float speed = 0;
    core::Spring<float> dive;
  };
  std::array<Suspension, 32> suspensions_;
};

// One lamp strikes as the evening opens, and one more for each task done.
void describeLamps(scene::Frame& frame, std::span<scene::Bone> things, const Evening& evening, const Art& art,
                   float share);
void describeHeadlights(scene::Frame& frame, const Evening& evening);
void describeSignals(scene::Frame& frame, const Evening& evening, const Art& art);
void describeFireflies(scene::Frame& frame, vec3 around, float share);

}  // namespace corner
