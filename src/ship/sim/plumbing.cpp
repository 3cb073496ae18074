#include "ship/sim/plumbing.h"

namespace ship {
namespace {

using core::ticks;

constexpr int kRefill = ticks(0.6F);
// A spraying gland takes the branch's flush water.
constexpr int kStarvedRefill = ticks(6);
// After a repair the watch lends two more pumps, so that the needle answers at once.
constexpr int kStandbyTime = ticks(6);
constexpr int kStandbyPumps = 2;

bool connected(const Rules& rules, const State& state, int branch) {
  return !state.branches[branch].shut && faultOn(rules, state, branch, FaultKind::LineClog) == kNone;
}

void tickFitting(const Rules& rules, State& state, int index) {
  FittingState& fitting = state.fittings[index];
  if (fitting.fault) ++fitting.faultAge;
  if (fitting.refillingFor > 0) --fitting.refillingFor;
  const bool spraying = fitting.fault == FaultKind::LooseValve && leaking(rules, state, index);
  fitting.puddle = core::saturate(fitting.puddle + (spraying ? 0.06F : -0.08F) * core::kTickSeconds);
}

void tickPumps(const Rules& rules, State& state) {
  const Plant& plant = rules.day.plant;
  bool soaked = false;
  std::array<float, kMaxBranches> leaks{};
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    const FittingState& fitting = state.fittings[index];
    if (!leaking(rules, state, index)) continue;
    if (fitting.fault == FaultKind::StuckValve)
      leaks[rules.deck.fittings[index].branch] += plant.stuckValveLeak;
    soaked =
        soaked || (fitting.fault == FaultKind::LooseValve && fitting.faultAge >= rules.day.sprayTripsPump);
  }
  if (soaked && !state.pumpTripped) state.events.push({Happening::PumpTripped});
  state.pumpTripped = soaked;
  if (state.standbyPumpFor > 0) --state.standbyPumpFor;

  float mainLeaks = 0;
  for (int branch = 0; branch < std::ssize(rules.deck.branches); ++branch) {
    const bool open = connected(rules, state, branch);
    if (open) mainLeaks += leaks[branch];
    float& reading = state.branches[branch].vacuum;
    reading = glm::mix(reading, open ? state.vacuum.main / (1 + leaks[branch] / 2) : 0, 0.04F);
  }
  const int pumps = plant.pumps - (soaked ? 1 : 0) + (state.standbyPumpFor > 0 ? kStandbyPumps : 0);
  state.vacuum.tick(plant, pumps, mainLeaks);
}

// Somebody always tries a full bowl again: one after another while it works, and now and then while not.
void retryFlushes(const Rules& rules, State& state) {
  if (--state.retryIn > 0) return;
  state.retryIn = 0;
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    const FittingState& bowl = state.fittings[index];
    if (!bowl.unflushed || bowl.fault || !connected(rules, state, rules.deck.fittings[index].branch))
      continue;
    const Plant& plant = rules.day.plant;
    if (state.standbyPumpFor > 0 && state.vacuum.main < plant.flushNeeds) return;
    flush(rules, state, index);
    state.retryIn = ticks(bowl.unflushed ? 3 : 0.4F);
    return;
  }
}

}  // namespace

int faultOn(const Rules& rules, const State& state, int branch, FaultKind kind) {
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    if (state.fittings[index].fault == kind && rules.deck.fittings[index].branch == branch) return index;
  }
  return kNone;
}

bool leaking(const Rules& rules, const State& state, int fitting) {
  return state.fittings[fitting].fault && !state.branches[rules.deck.fittings[fitting].branch].shut;
}

bool vacant(const Rules& rules, const State& state, int bowl) {
  const Fitting& fitting = rules.deck.fittings[bowl];
  const FittingState& now = state.fittings[bowl];
  return fitting.kind == FittingKind::Bowl && now.occupant == kNone && !now.fault && !now.unflushed &&
         now.refillingFor == 0 && !state.branches[fitting.branch].shut && state.player.fitting != bowl;
}

void flush(const Rules& rules, State& state, int bowl) {
  const int branch = rules.deck.fittings[bowl].branch;
  const bool cleared = connected(rules, state, branch) && state.vacuum.flush(rules.day.plant);
  const bool starved = faultOn(rules, state, branch, FaultKind::LooseValve) != kNone;
  state.fittings[bowl].unflushed = !cleared;
  state.fittings[bowl].refillingFor = starved ? kStarvedRefill : kRefill;
  state.events.push({cleared ? Happening::Flushed : Happening::FlushFailed, bowl});
}

void startFault(State& state, FaultKind kind, int fitting) {
  state.fittings[fitting].fault = kind;
  state.fittings[fitting].faultAge = 0;
  state.events.push({Happening::FaultStarted, fitting, kNone, kind});
}

void repair(const Rules& rules, State& state, int fitting) {
  FittingState& mended = state.fittings[fitting];
  const FaultKind kind = *mended.fault;
  mended.fault.reset();
  mended.unflushed = false;
  ++state.repairs[static_cast<size_t>(kind)];
  state.events.push({Happening::Repaired, fitting, kNone, kind});
  state.standbyPumpFor = kStandbyTime;
  state.retryIn = 0;
  // The test flush. It is for show, so its failing does not foul the bowl again.
  if (connected(rules, state, rules.deck.fittings[fitting].branch)) state.vacuum.flush(rules.day.plant);
}

void setLever(const Rules& rules, State& state, int branch, bool shut) {
  BranchState& now = state.branches[branch];
  now.shut = shut;
  now.tagged = false;
  now.shutFor = 0;
  state.events.push({shut ? Happening::Shut : Happening::Opened, rules.deck.branches[branch].lever});
}

void tickPlumbing(const Rules& rules, State& state) {
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) tickFitting(rules, state, index);
  for (BranchState& branch : state.branches) branch.shutFor += branch.shut ? 1 : 0;
  tickPumps(rules, state);
  retryFlushes(rules, state);
}

}  // namespace ship
