// Reads a look.json.
#pragma once

#include "core/json_reader.h"
#include "scene/look.h"

namespace kit {

// "#rrggbb", or ["#rrggbb", strength].
vec3 readLight(const core::Node& node);
scene::Look readLook(const core::Node& file);

}  // namespace kit
