// The HUD's memory: the dial's needle and trace, and the last noise made, written where it was made.
#pragma once

#include "ship/view/show.h"

namespace ship {

struct Instruments {
  static constexpr int kNoiseTime = core::ticks(1.1F);

  core::Spring<float> needle;
  // Oldest first.
  std::array<float, 32> trace{};
  std::string_view noise;
  vec3 noiseAt{0};
  int noiseAge = kNoiseTime;
  bool cheering = false;

  void settle(const Moment& now);
  void tick(const Moment& now);
};

}  // namespace ship
