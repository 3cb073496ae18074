// Doors and gates: what opens them, and how they stop a body.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

// Where a body ends up after a motion of up to a metre, among the solids and whichever doors are shut.
vec2 moveBody(const Evening& evening, vec2 position, vec2 motion);
bool isOpen(const DoorState& door);
void holdOpen(DoorState& door, int ticks);
// The door that has shut with this person, its keeper, on the outside; or kNone.
int doorShutOn(const Evening& evening, int person);
void tickDoors(Evening& evening);

}  // namespace corner
