// The Hull Technician: walking, looking, and choosing a fitting.
// In a Command, `move` is relative to the heading, `look` is right and up, and `target` is a fitting.
#pragma once

#include "ship/sim/calls.h"

namespace ship {

constexpr float kReach = 3;
constexpr float kWalkingSpeed = 3.3F;

void tickPlayer(const Rules& rules, State& state, const input::Command& command);

// Near enough, on the same deck, with a clear line for the view to glide along.
bool inReach(const Rules& rules, const Player& player, int fitting);
// What the action button would choose: the fitting most nearly ahead, those that need hands first.
int aimedFitting(const Rules& rules, const State& state);
// Where the gaze settles: lower in a head, where the work is.
float restingPitch(const Rules& rules, vec2 position);

}  // namespace ship
