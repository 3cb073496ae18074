// The light of one evening, and what hangs in its sky.
#pragma once

#include <array>

#include "core/json_reader.h"
#include "corner/sim/thing.h"
#include "scene/frame.h"

namespace corner {

struct Dusk {
  scene::Look look;
  // Streetlamps that burn before any task is done.
  int lamps = 1;
  // The sun, or on the last evening the moon. Its size is an angle.
  float sunHeading = 0;
  float sunElevation = 0;
  float sunSize = 0;
  vec3 sunColor{1};
  // Between flickers of heat lightning.
  int lightningTicks = 1;
};

// Each evening is `base`, with whatever it changes.
std::array<Dusk, kEvenings> readDusks(const core::Node& file, const scene::Look& base);

// `spent`, from 0 to 1, is how much of the evening's daylight has run out.
void lightEvening(scene::Frame& frame, const Dusk& dusk, float spent);
void describeSky(scene::Frame& frame, const Dusk& dusk, bool lightning);

}  // namespace corner
