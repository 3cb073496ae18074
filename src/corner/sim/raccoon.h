// The player: steering, Paw, Chitter, and the bin.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

// What a tap of Paw would do now.
struct PawAction {
  enum class Verb : uint8_t { None, Take, Drop, TakeOff, Climb, TurnTap };

  Verb verb = Verb::None;
  int prop = kNone;
  vec2 where{0};
};

PawAction pawAction(const Evening& evening);
void tickRaccoon(Evening& evening, const input::Command& command);
// Sends it rolling, to come to rest near `to`. It lets go of what it carries, and keeps what it wears.
void tumble(Evening& evening, vec2 to);

constexpr int kTumbleTicks = core::ticks(0.9F);
constexpr int kChitterTicks = core::ticks(0.7F);

}  // namespace corner
