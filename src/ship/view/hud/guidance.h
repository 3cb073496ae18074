// The HUD's advice: the ring on a fitting, and how to make the gesture in hand.
#pragma once

#include "game/game.h"
#include "ship/view/show.h"

namespace ship {

void describeTarget(const Moment& now, scene::Hud& hud, const scene::Camera& camera);
void describeHint(const Moment& now, scene::Hud& hud, input::Device device);
void describeJob(const Moment& now, scene::Hud& hud, const scene::Camera& camera);

// Where to touch a fitting.
vec3 handleOf(const Moment& now, int fitting);
// Sets `x` and `y` to shares of the screen. False, and nothing set, for a point that is not on it.
bool pin(scene::Hud& hud, const scene::Camera& camera, vec3 point, std::string_view x, std::string_view y);

}  // namespace ship
