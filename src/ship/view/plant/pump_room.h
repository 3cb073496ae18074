// What moves in the pump room: the pumps' wheels, lamps and froth, the tank's glass and chain, and the
// trophies.
#pragma once

#include "ship/view/show.h"

namespace ship {

// On a pump's face.
constexpr vec3 kPrimerAt{-0.2F, -0.11F, 0.075F};
constexpr vec3 kPumpDialAt{-0.08F, 0.15F, 0.066F};

class PumpRoom {
 public:
  void tick(const Moment& now);
  void describe(const Moment& now, scene::Frame& frame) const;

 private:
  struct Pump {
    float angle = 0;
    float speed = 0;
    core::Spring<float> froth;
    core::Spring<float> squeeze;
    core::Spring<float> needle;
  };

  void describePump(const Moment& now, scene::Frame& frame, int index) const;

  // By fitting.
  std::array<Pump, kMaxFittings> pumps_;
  core::Spring<float> tankFroth_;
};

}  // namespace ship
