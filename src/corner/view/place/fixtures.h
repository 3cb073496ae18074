// What moves and cannot be picked up: doors, the lifts' machinery, wheelie bins' lids, the
// lizard, and the barriers round ground that is not open yet.
#pragma once

#include "corner/view/place/things.h"

namespace corner {

// Adds the model "fixtures", and gives its bones.
std::span<scene::Bone> describeFixtures(scene::Frame& frame, const Things& things, const Evening& evening,
                                        const Art& art);
void describeBarriers(scene::Frame& frame, const Evening& evening, const Art& art);

}  // namespace corner
