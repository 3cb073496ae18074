// What goes on by itself, and so needs no state: fireflies, running water, and whatever glints.
#pragma once

#include "corner/view/place/things.h"

namespace corner {

// `share` is how many of the possible specks the tier can afford.
void describeFireflies(scene::Frame& frame, vec3 around, float share);
void describeWater(scene::Frame& frame, const Bearers& bearers, const Evening& evening, const Art& art,
                   float share);
// `things` are the posed bones of that model.
void describeGlints(scene::Frame& frame, std::span<const scene::Bone> things, const Evening& evening,
                    const Art& art);

}  // namespace corner
