// How to draw a frame, as opposed to what is in it.
#pragma once

#include <optional>

#include "render/pass_table.h"

namespace render {

struct Options {
  core::TierSettings tier = core::settingsOf(core::Tier::Medium);
  int samples = 0;
  PassSet passes = PassSet().set();
  bool guard = true;
  bool culling = true;
  // In place of the look's own.
  std::optional<scene::ToneMap> toneMap;
  // In place of the picture: red where nothing was drawn, and green where a value is not finite.
  bool census = false;
};

}  // namespace render
