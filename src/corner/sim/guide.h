// Hints: the task that the player asked about, or after a minute without progress, the lizard's own choice.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

void askForHint(Evening& evening, int task);
void tickGuide(Evening& evening);

}  // namespace corner
