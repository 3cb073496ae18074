// What this context can do. Extensions are off in a new context and in a restored one alike.
#pragma once

#include "gpu/target.h"

namespace gpu {

struct Capabilities {
  // The best format that a scene can be drawn in.
  Format sceneFormat = Format::Srgb8;
  int uniformAlignment = 256;

  // Turns on the extensions that we use.
  static Capabilities enable();
};

bool contextLost();

}  // namespace gpu
