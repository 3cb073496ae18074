// The HUD's readings: the clock, the gauges, the branch lamps, and the result at the end of a shift.
#pragma once

#include "scene/hud.h"
#include "ship/view/instruments.h"

namespace ship {

void describeGauges(const Moment& now, const Instruments& instruments, scene::Hud& hud);
void describeResult(const Moment& now, scene::Hud& hud);

}  // namespace ship
