// Paw: what a tap or a hold would do now, and doing it.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

struct PawAction {
  // The first eight are taps, and the rest are holds.
  enum class Verb : uint8_t { None, Take, Drop, TakeOff, Climb, TurnTap, Ride, GetOff, Wear, PutOn, Eat };

  Verb verb = Verb::None;
  // What to outline.
  Thing target;
  vec2 where{0};
  // Its owner is watching it, and will shoo the raccoon off.
  bool guarded = false;
};

PawAction pawAction(const Evening& evening);
// What holding Paw would do with the raccoon's load.
PawAction holdAction(const Evening& evening);
void tickPaw(Evening& evening, bool down);

}  // namespace corner
