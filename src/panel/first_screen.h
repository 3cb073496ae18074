// The panel's first screen: live luma, the context, the tier and the pass toggles.
#pragma once

#include "panel/widgets.h"

namespace panel {

void showFirstScreen(Widgets& widgets, Host& host, const Readout& readout);

}  // namespace panel
