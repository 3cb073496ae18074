// Goals ask only how things stand, so any way of getting them there counts.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

bool isMet(const Goal& goal, const Evening& evening);
// Who or what to look at when it has been met.
Thing subjectOf(const Evening& evening, const Goal& goal);

}  // namespace corner
