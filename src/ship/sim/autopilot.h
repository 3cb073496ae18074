// Plays through a player's own commands: walks to what needs hands, and mends it. Not part of the state.
#pragma once

#include "ship/sim/state.h"

namespace ship {

class Autopilot {
 public:
  // `reaction` is how long a fault goes unnoticed, in ticks.
  explicit Autopilot(int reaction = core::ticks(2.5F)) : reaction_(reaction) {}

  input::Command play(const Rules& rules, const State& state);
  // Nothing once the player is there.
  std::optional<input::Command> walkToward(const Rules& rules, const State& state, vec2 goal);

 private:
  [[nodiscard]] int mostUrgent(const Rules& rules, const State& state) const;

  int reaction_;
  world::Path path_;
  vec2 goal_{0};
  int plannedAt_ = -1000;
};

}  // namespace ship
