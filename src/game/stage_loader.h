// From the files in one folder of assets/ to a stage ready to draw: assemble, choose lights, bake.
#pragma once

#include "core/json_reader.h"
#include "scene/stage.h"

namespace game {

// Ask `reader.failed()` before using the stage.
scene::Stage loadStage(core::Reader& reader, const std::string& folder);

// For names that code relies on. Each records an error, and gives 0 or the origin, when the name is missing.
int requireModel(core::Reader& reader, const scene::Stage& stage, std::string_view id);
int requireBone(core::Reader& reader, const scene::Model& model, std::string_view id);
int requireLight(core::Reader& reader, const scene::Stage& stage, std::string_view id);
world::Marker requireMarker(core::Reader& reader, const scene::Stage& stage, std::string_view id);

}  // namespace game
