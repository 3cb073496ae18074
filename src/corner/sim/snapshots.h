// Which moments the watchers keep for the newsletter: each story once, and the best few.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

void tickSnapshots(Evening& evening);

}  // namespace corner
