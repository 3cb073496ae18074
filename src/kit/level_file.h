// Reads a level.json, with the look, palette and models beside it, into a stage that is not yet lit.
#pragma once

#include "core/json_reader.h"
#include "scene/stage.h"

namespace kit {

struct Assembly {
  scene::Stage stage;
  // The size of the cubes that occlusion is traced through, and how far a surface looks for what shades it.
  float voxel = 0.1F;
  float occlusionReach = 1;
};

Assembly assembleLevel(core::Reader& reader, const std::string& folder);

}  // namespace kit
