// The plates under the gauges: alarms, the inspector's next head, and trouble calls, each with the way to go.
#pragma once

#include "scene/hud.h"
#include "ship/view/show.h"

namespace ship {

void describeNotices(const Moment& now, scene::Hud& hud);

}  // namespace ship
