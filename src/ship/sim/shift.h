// The rules' front door: a state and one command give the next state, with its events.
#pragma once

#include "ship/sim/state.h"

namespace ship {

constexpr int kBellEvery = core::ticks(120);

State beginShift(const Rules& rules, uint32_t seed, const Career& career = {}, bool attract = false);
// After the ending the ship carries on behind the result, but nothing more counts.
void tickShift(const Rules& rules, State& state, const input::Command& command);
int stars(const Day& day, const State& state);

// A shift, and how it stood at the last bell.
struct Watch {
  State state;
  State atBell;

  Watch() = default;
  explicit Watch(const State& start) : state(start), atBell(start) {}
  // As tickShift, but a lost shift can be taken back to the bell.
  void tick(const Rules& rules, const input::Command& command);
};

}  // namespace ship
