// Plays through a player's own commands, knowing only what a player could: the HUD's trouble calls, which
// name a room, and whatever is in sight. Not part of the state.
#pragma once

#include "ship/sim/calls.h"

namespace ship {

// Times are ticks.
struct Skill {
  // How long a call or a sight goes unheeded.
  int reaction = 0;
  // Of a full tilt of the stick.
  float pace = 1;
  // Lost in working out each task, and in finding one's bearings after each job.
  int fumble = 0;
  int dither = 0;
  // Weighs harm against distance, tapes in a crisis, and empties the tank in quiet moments. Otherwise takes
  // whatever was heard of first.
  bool plans = false;
};
constexpr Skill kPractised{core::ticks(1.5F), 1, core::ticks(0.3F), core::ticks(0.3F), true};
constexpr Skill kBeginner{core::ticks(4), 0.75F, core::ticks(1.6F), core::ticks(1.8F), false};

class Autopilot {
 public:
  explicit Autopilot(const Skill& skill = kPractised) : skill_(skill) {}

  input::Command play(const Rules& rules, const State& state);
  // Nothing once the player is there.
  std::optional<input::Command> walkToward(const Rules& rules, const State& state, vec2 goal);

 private:
  void think(const Rules& rules, const State& state);
  input::Command work(const Rules& rules, const State& state);
  input::Command attend(const Rules& rules, const State& state, const Call& call);
  input::Command idle(const Rules& rules, const State& state);

  Skill skill_;
  // By fitting: the tick at which its trouble was first heard of or seen, or 0.
  std::array<int, kMaxFittings> knownSince_{};
  std::optional<Call> errand_;
  bool inSight_ = false;
  int backlog_ = 0;
  int busyUntil_ = 0;
  int patrol_ = 0;

  world::Path path_;
  vec2 goal_{0};
  int plannedAt_ = -1000;
};

}  // namespace ship
