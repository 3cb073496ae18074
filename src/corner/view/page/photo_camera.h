// Where a photograph for the newsletter is taken from.
#pragma once

#include "corner/sim/evening.h"
#include "scene/camera.h"

namespace corner {

// As near to its watcher's own view as shows a face, with nothing in the way.
scene::Camera photoCamera(const Snapshot& snapshot, const Evening& evening, const world::Level& level,
                          float raccoonHeading);

}  // namespace corner
