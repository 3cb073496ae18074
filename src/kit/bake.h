// Bakes into each scenery vertex how open it is to fill light, and how much of each lamp reaches it.
#pragma once

#include "kit/level_file.h"

namespace kit {

// The chunks' light sets must already be chosen.
void bake(Assembly& assembly);

}  // namespace kit
