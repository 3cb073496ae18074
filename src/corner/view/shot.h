// What the orbit camera should be showing, given the state of the evening.
#pragma once

#include <optional>

#include "corner/sim/evening.h"
#include "corner/view/art.h"

namespace corner {

struct Shot {
  vec3 subject{0};
  // From 0, the widest, to 1.
  float closeness = 0;
  // How far to one side of the subject to aim, so as to keep something else in frame.
  vec2 aside{0};
  // How much of its pitch it gains or loses: steeper to see into the shop, and flatter for the sky.
  float tilt = 0;
  bool indoors = false;
  // A way to turn, unless the player is turning it.
  std::optional<float> heading;
};

// `heading` is the way that the camera looks now. With something to `admire`, it pulls back and leans that
// way.
Shot chooseShot(const Evening& evening, const Art& art, float heading, std::optional<vec2> admire);

}  // namespace corner
