// From what hands did on a screen, keys or a gamepad to the command that the rules take.
#pragma once

#include "input/controls.h"
#include "scene/camera.h"
#include "ship/view/show.h"

namespace ship {

input::Command commandFrom(const input::Controls& controls, const Moment& now, const scene::Camera& camera);

}  // namespace ship
