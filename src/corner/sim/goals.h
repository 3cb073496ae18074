// Goals ask only how things stand, so any way of getting them there counts.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

bool isMet(const Goal& goal, const Evening& evening);

}  // namespace corner
