// The HUD's memory: the dial's needle and trace, the gas mask, the last bell, and the last noise made,
// written where it was made.
#pragma once

#include "ship/view/show.h"

namespace ship {

struct Instruments {
  static constexpr int kNoiseTime = core::ticks(1.1F);

  core::Spring<float> needle;
  // Oldest first.
  std::array<float, 32> trace{};
  // From 0, on the forehead, to 1.
  core::Spring<float> mask;
  int ringingFor = 0;
  // Once one job has dragged on, a button that does it is urged with every job.
  bool struggling = false;
  const Words::Noise* noise = nullptr;
  vec3 noiseAt{0};
  int noiseAge = kNoiseTime;

  void settle(const Moment& now);
  void tick(const Moment& now, const Signals& signals);
};

}  // namespace ship
