// The evening as a script sees it: enough to play by touch and to check what happened.
#pragma once

#include "core/json_value.h"
#include "corner/sim/evening.h"
#include "scene/camera.h"

namespace corner {

core::Json reportOn(const Evening& evening, const scene::Camera& camera, vec2 screen);

}  // namespace corner
