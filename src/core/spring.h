// A damped spring advanced one tick at a time, for views: heads, tails, loads, cameras.
#pragma once

#include "core/math.h"

namespace core {

template <typename T>
struct Spring {
  T value{};
  T velocity{};

  // Damping 1 settles without overshoot; 0.3 wobbles. Implicit, so it is stable at any frequency.
  void follow(T goal, float hertz, float damping = 1) {
    const float rate = kTau * hertz;
    const float pull = rate * rate * kTickSeconds;
    velocity = (velocity + (goal - value) * pull) / (1 + (2 * damping * rate + pull) * kTickSeconds);
    value += velocity * kTickSeconds;
  }
  void snap(T goal) {
    value = goal;
    velocity = T{};
  }
  // The value `blend` of the way from the last tick to this one.
  [[nodiscard]] T at(float blend) const { return value - velocity * (kTickSeconds * (1 - blend)); }
};

}  // namespace core
