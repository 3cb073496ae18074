#include "ship/sim/plumbing.h"

namespace ship {
namespace {

using core::kTickSeconds;
using core::ticks;

constexpr int kRefill = ticks(0.6F);
// A spraying gland takes the branch's flush water.
constexpr int kStarvedRefill = ticks(6);
// After a proper repair the watch lends two more pumps, so that the needle answers at once.
constexpr int kStandbyTime = ticks(6);
constexpr int kStandbyPumps = 2;
// A stuck valve runs as much water into the tank, each second, as this many flushes.
constexpr float kStuckValveFlushes = 0.5F;

// How far one flush drops a branch under the main, and the share of that which comes back in a second.
struct Bore {
  float dip;
  float recovery;
};
constexpr Bore kClearBore{0.8F, 4};
constexpr Bore kScaledBore{2.6F, 0.14F};

const Bore& boreOf(const Rules& rules, const State& state, int branch) {
  return faultOn(rules, state, branch, FaultKind::Scale) == kNone ? kClearBore : kScaledBore;
}

Plant plantOf(const Rules& rules, const State& state) {
  Plant plant = rules.day.plant;
  if (state.has(Upgrade::Impeller)) plant.pumpRate *= 1.2F;
  if (state.has(Upgrade::Sealant)) plant.crackLeak /= 2;
  if (state.has(Upgrade::BigTank)) plant.tankPerFlush /= 1.5F;
  return plant;
}

bool connected(const Rules& rules, const State& state, int branch) {
  return !state.branches[branch].shut && faultOn(rules, state, branch, FaultKind::LineClog) == kNone;
}

void tickFitting(const Rules& rules, State& state, int index) {
  FittingState& fitting = state.fittings[index];
  if (fitting.fault) ++fitting.faultAge;
  if (fitting.refillingFor > 0) --fitting.refillingFor;
  const bool spraying = fitting.fault == FaultKind::LooseValve && leaking(rules, state, index);
  if (spraying || fitting.puddle > 0)
    fitting.puddle = core::saturate(fitting.puddle + (spraying ? 0.06F : -0.08F) * kTickSeconds);
}

void tickNetwork(const Rules& rules, State& state) {
  const Plant plant = plantOf(rules, state);
  Vacuum& vacuum = state.vacuum;
  std::array<float, kMaxBranches + 1> leaks{};
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    const std::optional<FaultKind> fault = state.fittings[index].fault;
    const int branch = rules.deck.fittings[index].branch;
    if (!fault || !connected(rules, state, branch)) continue;
    if (fault == FaultKind::CrackedCoupling) leaks[branch] += plant.crackLeak;
    if (fault != FaultKind::StuckValve) continue;
    leaks[branch] += plant.stuckValveLeak;
    vacuum.tank = core::saturate(vacuum.tank + plant.tankPerFlush * kStuckValveFlushes * kTickSeconds);
  }

  float allLeaks = 0;
  for (int index = 0; index <= kMain; ++index) {
    BranchState& branch = state.branches[index];
    allLeaks += leaks[index];
    if (branch.sag > 0.001F) branch.sag -= branch.sag * boreOf(rules, state, index).recovery * kTickSeconds;
    // A gauge beside a leak reads lower than the rest.
    const float reading = glm::max(vacuum.main / (1 + leaks[index] / 3) - branch.sag, 0.0F);
    branch.vacuum = glm::mix(branch.vacuum, connected(rules, state, index) ? reading : 0, 0.08F);
    branch.shutFor += branch.shut ? 1 : 0;
  }
  if (state.standbyPumpFor > 0) --state.standbyPumpFor;
  vacuum.tick(plant, runningPumps(rules, state) + (state.standbyPumpFor > 0 ? kStandbyPumps : 0), allLeaks);
  state.branches[kMain].vacuum = vacuum.main;
}

// Somebody always tries a full bowl again: one after another while it works, and now and then while not.
void retryFlushes(const Rules& rules, State& state) {
  if (--state.retryIn > 0) return;
  state.retryIn = 0;
  int next = kNone;
  const auto sagAt = [&](int bowl) { return state.branches[rules.deck.fittings[bowl].branch].sag; };
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    const FittingState& bowl = state.fittings[index];
    if (!bowl.unflushed || bowl.fault || !connected(rules, state, rules.deck.fittings[index].branch))
      continue;
    // So that one scaled branch does not hold up the others.
    if (next == kNone || sagAt(index) < sagAt(next)) next = index;
  }
  if (next == kNone) return;
  if (state.standbyPumpFor > 0 && state.vacuum.main - sagAt(next) < rules.day.plant.flushNeeds) return;
  flush(rules, state, next);
  state.retryIn = ticks(state.fittings[next].unflushed ? 3 : 0.4F);
}

}  // namespace

int faultOn(const Rules& rules, const State& state, int branch, FaultKind kind) {
  const int count = static_cast<int>(rules.deck.fittings.size());
  for (int index = 0; index < count; ++index) {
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
  return fitting.kind == FittingKind::Bowl && now.occupant == kNone && !now.locked && !now.fault &&
         !now.unflushed && now.refillingFor == 0 && !state.branches[fitting.branch].shut &&
         state.player.fitting != bowl;
}

int runningPumps(const Rules& rules, const State& state) {
  const auto tripped = std::ranges::count(state.fittings, FaultKind::PumpTrip, &FittingState::fault);
  return glm::max(rules.day.plant.pumps - static_cast<int>(tripped), 0);
}

void flush(const Rules& rules, State& state, int bowl) {
  const int branch = rules.deck.fittings[bowl].branch;
  float& sag = state.branches[branch].sag;
  const bool cleared = connected(rules, state, branch) && state.vacuum.flush(plantOf(rules, state), sag);
  if (cleared) sag += boreOf(rules, state, branch).dip;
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

void repair(const Rules& rules, State& state, int fitting, bool taped) {
  const Fitting& place = rules.deck.fittings[fitting];
  FittingState& mended = state.fittings[fitting];
  const FaultKind kind = *mended.fault;
  mended.fault.reset();
  mended.unflushed = false;
  ++state.repairs[static_cast<size_t>(kind)];
  state.events.push({taped ? Happening::Taped : Happening::Repaired, fitting, kNone, kind});
  state.retryIn = 0;
  if (kind == leakOf(place.kind) || kind == FaultKind::Scale)
    state.career.mends[fitting] = taped ? Mend::Taped : Mend::Shiny;
  if (taped) {
    --state.tape;
    return;
  }
  state.standbyPumpFor = kStandbyTime;
  // The test flush. It is for show, so its failing does not foul the bowl again.
  if (connected(rules, state, place.branch)) state.vacuum.flush(plantOf(rules, state));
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
  tickNetwork(rules, state);
  retryFlushes(rules, state);
}

}  // namespace ship
