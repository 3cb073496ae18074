// The raccoon on wheels, as a passenger, and going up in a lift; and the sign that times it.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

void mount(Evening& evening, int prop);
void ride(Evening& evening, vec2 stick);
// Whether it is near enough to the ground.
bool mayGetOff(const Evening& evening);
void getOff(Evening& evening, vec2 direction);
void stepOnToRoof(Evening& evening, vec2 where);
// Keeps it with whatever or whoever carries it, once they have moved.
void carryRaccoon(Evening& evening);
void tickSpeedSign(Evening& evening);

constexpr int kSignFlashTicks = core::ticks(4);

}  // namespace corner
