// The ship's light on a given day: tired lamps, rising fill, the dying tube, and the blackout.
// A lamp's id gives its circuit: "lantern" burns only in a blackout, "night" is on a battery, and the rest
// are on the mains.
#pragma once

#include <vector>

#include "core/json_reader.h"
#include "scene/frame.h"

namespace ship {

// All that the light depends on.
struct Mood {
  // 0 on day 9, and 1 on day 286.
  float age = 0;
  float seconds = 0;
  // 0 with the power on, and 1 by battle lanterns alone.
  float blackout = 0;
  bool reducedMotion = false;
};

// Lamps lose this share of their light by age 1.
constexpr float kLampLoss = 0.2F;
// One tube is dying from day 154 on.
constexpr float kDyingFrom = 0.5F;
constexpr float kFlickerCycle = 8.7F;
constexpr float kTroubleWindow = 1.74F;
constexpr float kTubeFloor = 0.26F;

// The dying tube's share of its light, from kTubeFloor to 1.
float tubeSignal(const Mood& mood);
// Exposure leans on that signal at half weight, with the signal held at 0.72 or more.
float exposureLean(float signal);
// Mood::blackout, given the seconds since the power failed and until it returns.
float blackoutDepth(float since, float until);

class Lighting {
 public:
  Lighting() = default;
  Lighting(core::Reader& reader, const scene::Stage& stage);

  // Changes the lamps and the look of a frame that has the stage's own.
  void apply(scene::Frame& frame, const Mood& mood) const;

 private:
  enum class Circuit : uint8_t { Mains, Battery, Lantern };

  // By light.
  std::vector<Circuit> circuits_;
  int dyingTube_ = 0;
};

}  // namespace ship
