// The HUD's readings: the clock, the gauges, the branch lamps and the gas badge.
#pragma once

#include "scene/hud.h"
#include "ship/view/hud/instruments.h"

namespace ship {

void describeGauges(const Moment& now, const Instruments& instruments, scene::Hud& hud);
// Rounded up to whole seconds.
void describeCountdown(scene::Hud& hud, std::string_view name, int ticksLeft);

}  // namespace ship
