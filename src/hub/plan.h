// Writes the test deck's level file. Rooms stand in columns of ten, with their doors in line. Columns on
// the -x side are a deck above the rest, and ramps join the two; the first has hatches onto rooms below it.
#pragma once

#include <string>

#include "core/math.h"

namespace hub {

// On the upper deck, in the room at the head of the first ramp, and in the room at its foot.
constexpr vec2 kRampHead{-9, 8};
constexpr vec2 kRampFoot{9, 8};

// With exactly this many lamps. Columns are added on alternate sides until they are all placed.
std::string levelFile(int lights);

}  // namespace hub
