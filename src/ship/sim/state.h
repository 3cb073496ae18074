// Everything about a shift that changes, and what happened in its last tick. Plain data: it never allocates.
#pragma once

#include <optional>

#include "core/random.h"
#include "ship/sim/day.h"
#include "ship/sim/job.h"

namespace ship {

constexpr int kMaxSailors = 30;

struct FittingState {
  std::optional<FaultKind> fault;
  int faultAge = 0;
  // Valves: how far the puddle has spread, from 0 to 1.
  float puddle = 0;
  // Bowls.
  int occupant = kNone;
  bool unflushed = false;
  int refillingFor = 0;
};

struct BranchState {
  float vacuum = 16;
  bool shut = false;
  bool tagged = false;
  int shutFor = 0;
  // Sailors in order, those still on their way included.
  core::FixedVector<int, kMaxQueue> queue;
};

enum class Errand : uint8_t { Absent, Queuing, Entering, Seated, Reporting, Meddling, Relieved, GivenUp };

struct Sailor {
  Errand errand = Errand::Absent;
  // Tells one visitor from the next in the same slot, and chooses their looks.
  uint32_t serial = 0;
  bool pilot = false;
  vec2 position{0};
  float heading = 0;
  world::Path path;
  int branch = 0;
  int bowl = kNone;
  // Zero until they first reach a queue.
  int waited = 0;
  // Until whatever they are standing or sitting still for is over.
  int busyFor = 0;
  int skiddingFor = 0;
  bool hasSkidded = false;
};

struct Player {
  vec2 position{0};
  vec2 velocity{0};
  float heading = 0;
  // Up is positive.
  float pitch = 0;
  float walked = 0;
  // The fitting in close-up, if any.
  int fitting = kNone;
  Job job;
  // Once the job is done: how much longer the close-up stays, to watch the result.
  int admiringFor = 0;

  [[nodiscard]] bool inCloseUp() const { return fitting != kNone; }
  [[nodiscard]] bool working() const { return inCloseUp() && admiringFor == 0; }
};

struct Director {
  int nextScripted = 0;
  bool calm = false;
  int phaseLeft = 0;
  int faultIn = 0;
  int arrivalIn = 0;
  int lastFitting = kNone;
  FaultKind lastKind = FaultKind::LooseValve;
};

enum class Happening : uint8_t {
  Flushed,
  FlushFailed,
  FaultStarted,
  Repaired,
  Stroke,
  Slip,
  Snag,
  KnockRang,
  KnockThudded,
  Shut,
  Tagged,
  Opened,
  Meddled,
  PumpTripped,
  RushBegan,
  Skidded,
  GaveUp,
  Evicted,
};

struct Event {
  Happening what = Happening::Flushed;
  int fitting = kNone;
  int sailor = kNone;
  FaultKind fault = FaultKind::LooseValve;
};

enum class Ending : uint8_t { NotYet, Relieved, Collapsed };

struct State {
  int tick = 0;
  core::Random random{0};
  input::Command lastCommand;
  // Behind the title screen: a rush with only the first scripted fault, which never ends.
  bool endless = false;
  Ending ending = Ending::NotYet;

  Vacuum vacuum;
  bool pumpTripped = false;
  int standbyPumpFor = 0;
  int collapsingFor = 0;
  int retryIn = 0;
  std::array<FittingState, kMaxFittings> fittings;
  std::array<BranchState, kMaxBranches> branches;
  std::array<Sailor, kMaxSailors> sailors;
  uint32_t arrivals = 0;
  Player player;
  Director director;

  // Pilots count for more than one.
  int served = 0;
  int missed = 0;
  std::array<int, kFaultKinds> repairs{};

  core::FixedVector<Event, 64> events;
  // How many of them the last tick ended with. Any more came from a script, and belong to the next tick.
  int eventsTold = 0;

  [[nodiscard]] int repairsOf(FaultKind kind) const { return repairs[static_cast<size_t>(kind)]; }
  [[nodiscard]] int totalRepairs() const;
  [[nodiscard]] int liveFaults() const;
  [[nodiscard]] float servedShare() const;
  int draw(Span span) { return span.least + random.below(span.most - span.least + 1); }
  [[nodiscard]] uint32_t hash() const;
};

}  // namespace ship
