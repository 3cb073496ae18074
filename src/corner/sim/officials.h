// What officials notice, and which activity wins: reacting, arguing, a summons, a chase, tidying, routine.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

void startOfficials(Evening& evening);
// Calls the label's handler, and the owner of the turf that it was seen on.
void summon(Evening& evening, const Summons& summons);
void tickOfficials(Evening& evening);

}  // namespace corner
