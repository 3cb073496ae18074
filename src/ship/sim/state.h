// Everything about a shift that changes, and what happened in its last tick. Plain data: it never allocates.
#pragma once

#include <optional>

#include "core/random.h"
#include "ship/sim/day.h"
#include "ship/sim/events.h"
#include "ship/sim/job.h"
#include "ship/sim/people.h"

namespace ship {

// A Command's `choice`: the number on a HUD button.
enum class Choice : uint8_t {
  None,
  // At the result of a won day: take that one of Day::offers, and go on to the next day.
  FirstOffer,
  SecondOffer,
  ThirdOffer,
  // While canTape().
  Tape,
  // While deciding.
  Report,
  Stool,
  // At the result of a won day without offers: go on to the endless shift.
  Continue,
  // At the result of a lost day, but not of the endless one.
  FromBell,
};

enum class Phase : uint8_t {
  Shift,
  // The knitter has confessed. The clock, the plant and the sailors wait; silence lends him the stool.
  Deciding,
  // The last of day 286. Every fault is gone, nobody comes, and only State::chase matters.
  Chase,
  // The view plays its closing scene by `phaseAge`, and then shows the result.
  Result,
};
inline constexpr std::array kPhaseNames{"shift", "deciding", "chase", "result"};

// Only the endless shift is Overrun: too many gave up.
enum class Ending : uint8_t { NotYet, Relieved, Collapsed, Gassed, Overrun };
inline constexpr std::array kEndingNames{"notYet", "relieved", "collapsed", "gassed", "overrun"};

struct FittingState {
  std::optional<FaultKind> fault;
  int faultAge = 0;
  // Valves: how far the puddle has spread, from 0 to 1.
  float puddle = 0;
  // Bowls. The knitter is no sailor, and so no `occupant`: he keeps a stall by `locked`.
  int occupant = kNone;
  bool locked = false;
  bool unflushed = false;
  int refillingFor = 0;
};

struct BranchState {
  // What its gauge reads.
  float vacuum = 16;
  // How far under the main its last flushes have left it. Scale makes this slow to go.
  float sag = 0;
  // The haze in its head, from 0 to 1.
  float gas = 0;
  bool shut = false;
  bool tagged = false;
  int shutFor = 0;
  // Sailors in order, those still on their way included.
  core::FixedVector<int, kMaxQueue> queue;
};

struct Player {
  vec2 position{0};
  vec2 velocity{0};
  float heading = 0;
  // Up is positive.
  float pitch = 0;
  float walked = 0;
  // After meeting a bucket.
  int staggeringFor = 0;
  // The fitting in close-up, if any.
  int fitting = kNone;
  Job job;
  // Once the job is done: how much longer the close-up stays, to watch the result.
  int admiringFor = 0;

  [[nodiscard]] bool inCloseUp() const { return fitting != kNone; }
  [[nodiscard]] bool working() const { return inCloseUp() && admiringFor == 0; }
  [[nodiscard]] bool masked() const { return inCloseUp() && job.task == Task::Pour; }
};

struct Director {
  int nextScripted = 0;
  int nextTwist = 0;
  bool calm = false;
  int phaseLeft = 0;
  int faultIn = 0;
  int arrivalIn = 0;
  // Faults still to come in quick succession, as a spell of pressure opens.
  int flurry = 0;
  int burstIn = 0;
  int twistIn = 0;
  // The branch that the next fault must be on: the inspector's.
  int aim = kNone;
  int lastFitting = kNone;
  FaultKind lastKind = FaultKind::LooseValve;
};

struct State {
  // Runs always, and the shift's `clock` only while there is a shift to work.
  int tick = 0;
  int clock = 0;
  core::Random random{0};
  input::Command lastCommand;
  // Behind the title screen: a rush with only the first scripted fault, which never ends.
  bool attract = false;
  Phase phase = Phase::Shift;
  int phaseAge = 0;
  Ending ending = Ending::NotYet;
  // The player has asked for the next day, and taken this one of the offers.
  bool movingOn = false;
  int offerTaken = 0;

  Vacuum vacuum;
  int standbyPumpFor = 0;
  int collapsingFor = 0;
  bool tankHigh = false;
  int frothingFor = 0;
  int retryIn = 0;
  // The player's gas badge. The shift is lost at 1.
  float gas = 0;
  std::array<FittingState, kMaxFittings> fittings;
  // The last is the main, which is never shut and has no queue.
  std::array<BranchState, kMaxBranches + 1> branches;

  std::array<Sailor, kMaxSailors> sailors;
  uint32_t arrivals = 0;
  ChiefState chief;
  Inspector inspector;
  Knitter knitter;
  Player player;

  Director director;
  std::array<TwistState, kTwists> twists;
  Seas seas;
  Chase chase;

  Career career;
  // Strips left on the roll.
  int tape = 0;
  // The last thing out of a line, or the next, from when the snake goes in.
  Trophy trophy = Trophy::Thing;
  // Pilots, inspections and the hat's levers count for more than one.
  int served = 0;
  int missed = 0;
  // By tape too.
  std::array<int, kFaultKinds> repairs{};
  // The clock at the last bell, and how often the player has gone back to one.
  int bellAt = 0;
  int restarts = 0;

  core::FixedVector<Event, 64> events;
  // How many of them the last tick ended with. Any more came from a script, and belong to the next tick.
  int eventsTold = 0;

  [[nodiscard]] const TwistState& twist(Twist which) const { return twists[static_cast<size_t>(which)]; }
  [[nodiscard]] TwistState& twist(Twist which) { return twists[static_cast<size_t>(which)]; }
  [[nodiscard]] bool during(Twist which) const { return twist(which).left > 0; }
  [[nodiscard]] bool has(Upgrade upgrade) const { return career.upgrades.has(upgrade); }
  [[nodiscard]] Mend mend(int fitting) const { return career.mends[fitting]; }
  [[nodiscard]] bool lost() const { return ending != Ending::NotYet && ending != Ending::Relieved; }
  [[nodiscard]] int repairsOf(FaultKind kind) const { return repairs[static_cast<size_t>(kind)]; }
  [[nodiscard]] int totalRepairs() const;
  [[nodiscard]] int liveFaults() const;
  [[nodiscard]] float servedShare() const;
  int draw(Span span) { return span.least + random.below(span.most - span.least + 1); }
  void enter(Phase next) {
    phase = next;
    phaseAge = 0;
  }
  [[nodiscard]] uint32_t hash() const;
};

}  // namespace ship
