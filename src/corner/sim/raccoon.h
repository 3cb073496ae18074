// The player's body: steering, the bin, the roof, and Chitter.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

constexpr int kTumbleTicks = core::ticks(0.9F);
constexpr int kChitterTicks = core::ticks(0.7F);

void tickRaccoon(Evening& evening, const input::Command& command);
// One tick at its velocity, round whatever is in the way.
void moveRaccoon(Evening& evening);
// Where something that it lets go of lands.
vec2 dropPoint(const Evening& evening);
// Sets it on its feet near `where`, off whatever it was on or in.
void dismount(Evening& evening, vec2 where);
// Sends it rolling, to come to rest near `to`. It lets go of what it carries, and keeps what it wears.
void tumble(Evening& evening, vec2 to);

}  // namespace corner
