// What the raccoon's body is trying to do this tick, given the state of the evening. Springs chase it.
#pragma once

#include <array>
#include <optional>

#include "corner/sim/evening.h"
#include "corner/view/art.h"

namespace corner {

struct RaccoonPose {
  vec3 position{0};
  float heading = 0;
  // The height of whatever its shadow falls on.
  float ground = 0;
  // 0 is on all fours, and 1 is up on its haunches.
  float upright = 0;
  float crouch = 0;
  // Turned head over heels, in radians.
  float somersault = 0;
  // Where its forepaws are when they leave the ground: from its chest, left then right.
  std::array<vec3, 2> hands{vec3(0.09F, -0.1F, 0.22F), vec3(-0.09F, -0.1F, 0.22F)};
  // How hard its hind legs pedal, when they leave the ground.
  std::optional<float> pedalling;
  std::optional<vec3> attention;
  float headTilt = 0;
  float mouth = 0;
  float eyes = 1;
  // -1 is flat back, and 1 is pricked.
  float ears = 0;
  float tailLift = 0;
  float tailWag = 0.25F;
};

// How long it rummages out of sight before it comes up with supper.
constexpr int kRummageTicks = core::ticks(0.7F);

// Whether it has reached a spot that it came to for the view.
bool isBasking(const Evening& evening);

// `viewHeading` is the way that the player looks: an idle raccoon looks back.
RaccoonPose poseRaccoon(const Evening& evening, const Art& art, float viewHeading);

}  // namespace corner
