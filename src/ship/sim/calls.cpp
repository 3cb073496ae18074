#include "ship/sim/calls.h"

#include "ship/sim/plumbing.h"

namespace ship {
namespace {

using About = Call::About;

// By FaultKind: the harm that it does, and how long before anyone complains of it.
constexpr std::array kHarm{2, 2, 7, 5, 4, 6, 3, 6};
constexpr std::array kNoticedAfter{0.0F, 0.0F, 0.0F, 0.0F, 5.0F, 0.0F, 5.0F, 0.0F};
// Under this, the tank is not worth the trip, even before harbour.
constexpr float kTankLow = 0.12F;

bool inspectorDue(const State& state, int branch) {
  return state.inspector.dueIn > 0 && state.inspector.branch == branch;
}

bool tankWantsEmptying(const Rules& rules, const State& state) {
  if (!rules.day.tankByHand || state.has(Upgrade::FloatSwitch)) return false;
  if (state.vacuum.discharging || state.during(Twist::Harbour)) return false;
  return state.vacuum.tank >= (state.twist(Twist::Harbour).dueIn > 0 ? 2 * kTankLow : kTankHigh);
}

bool knitterAwaitsKnock(const State& state, int fitting) {
  return state.fittings[fitting].locked && state.during(Twist::YarnTrail);
}

Call faultCall(const Rules& rules, const State& state, int index) {
  const Fitting& fitting = rules.deck.fittings[index];
  const FittingState& now = state.fittings[index];
  const FaultKind kind = *now.fault;
  Call call{About::Fault, kind, fitting.cell, index, kHarm[static_cast<size_t>(kind)]};
  if (kind == FaultKind::LineClog) {
    const Branch& branch = rules.deck.branches[fitting.branch];
    call.cell = branch.cell;
    if (!state.branches[fitting.branch].shut) call.fitting = branch.lever;
  }
  if (kind == FaultKind::DryTrap) call.urgency += static_cast<int>(state.gas * 10);
  if (kind == FaultKind::LooseValve && now.faultAge > rules.day.sprayTripsPump / 2) call.urgency += 2;
  if (inspectorDue(state, fitting.branch)) call.urgency += 4;
  return call;
}

Calls listTrouble(const Rules& rules, const State& state, bool onlyNoticed) {
  const Deck& deck = rules.deck;
  Calls calls;
  const auto add = [&](const Call& call) {
    if (!calls.push(call)) return;
    for (int at = calls.size() - 1; at > 0 && calls[at - 1].urgency < call.urgency; --at)
      std::swap(calls[at - 1], calls[at]);
  };
  const auto addAt = [&](About about, int fitting, int urgency) {
    add({about, FaultKind::LooseValve, deck.fittings[fitting].cell, fitting, urgency});
  };
  if (state.phase == Phase::Chase && !state.chase.turned) addAt(About::Hat, state.chase.to, 20);
  if (state.phase != Phase::Shift) return calls;

  for (int index = 0; index < std::ssize(deck.fittings); ++index) {
    const FittingState& now = state.fittings[index];
    if (!now.fault) continue;
    if (!onlyNoticed || now.faultAge >= core::ticks(kNoticedAfter[static_cast<size_t>(*now.fault)]))
      add(faultCall(rules, state, index));
  }
  for (int branch = 0; branch < std::ssize(deck.branches); ++branch) {
    const int lever = deck.branches[branch].lever;
    if (state.branches[branch].shut && needsHands(rules, state, lever))
      add({About::StillShut, FaultKind::LooseValve, deck.branches[branch].cell, lever, 6});
  }
  const bool lastChance = state.twist(Twist::Harbour).dueIn > 0;
  if (tankWantsEmptying(rules, state))
    addAt(About::TankHigh, deck.tankValve, lastChance || state.frothingFor > 0 ? 8 : 4);
  if (knitterAwaitsKnock(state, deck.hideout)) addAt(About::Yarn, deck.hideout, 3);
  // So that the player is there to see it go.
  if (state.during(Twist::Hat)) addAt(About::Yarn, deck.hideout, 5);
  return calls;
}

}  // namespace

Calls troubleCalls(const Rules& rules, const State& state) {
  return state.during(Twist::Blackout) ? Calls{} : listTrouble(rules, state, true);
}

int roomForCalls(const State& state) {
  // Any more would hide the ship.
  constexpr int kMostPlates = 3;
  const Inspector::Doing doing = state.inspector.doing;
  const bool inspecting = doing != Inspector::Doing::Absent && doing != Inspector::Doing::Leaving;
  return kMostPlates - (state.collapsingFor > 0 ? 1 : 0) - (inspecting ? 1 : 0);
}

Calls allTrouble(const Rules& rules, const State& state) { return listTrouble(rules, state, false); }

bool needsHands(const Rules& rules, const State& state, int fitting) {
  if (state.phase == Phase::Chase) return fitting == state.chase.to && !state.chase.turned;
  const Fitting& place = rules.deck.fittings[fitting];
  if (place.kind == FittingKind::TankValve) return tankWantsEmptying(rules, state);
  if (place.kind != FittingKind::Lever)
    return state.fittings[fitting].fault.has_value() || knitterAwaitsKnock(state, fitting);
  return state.branches[place.branch].shut !=
         (faultOn(rules, state, place.branch, FaultKind::LineClog) != kNone);
}

std::optional<Task> taskAt(const Rules& rules, const State& state, int fitting) {
  const Fitting& place = rules.deck.fittings[fitting];
  const bool shut = state.branches[place.branch].shut;
  if (state.phase == Phase::Chase && !needsHands(rules, state, fitting)) return std::nullopt;
  if (place.kind == FittingKind::Lever) return shut ? Task::Open : Task::Shut;
  if (state.phase == Phase::Chase) return Task::Haul;
  if (place.kind == FittingKind::TankValve) {
    const bool idle = state.vacuum.discharging || state.vacuum.tank < kTankLow;
    return idle || state.during(Twist::Harbour) ? std::nullopt : std::optional(Task::Crank);
  }

  std::optional<FaultKind> fault = state.fittings[fitting].fault;
  // Yesterday's tape can be pulled off and the job done properly, at a moment of the player's choosing.
  const bool free = place.kind != FittingKind::Bowl || vacant(rules, state, fitting);
  if (!fault && free && state.mend(fitting) == Mend::OldTape) fault = leakOf(place.kind);
  if (!fault || (fault == FaultKind::LineClog && !shut)) return std::nullopt;
  if (fault == FaultKind::CrackedCoupling && state.has(Upgrade::Sealant)) return Task::Clamp;
  if (fault == FaultKind::DryTrap && state.has(Upgrade::Respirator)) return Task::Pour;
  using enum Task;
  constexpr std::array kTasks{Tighten, Plunge, Reseat, Haul, Foam, Prime, Scrub, Mask};
  return kTasks[static_cast<size_t>(*fault)];
}

bool canTape(const Rules& rules, const State& state) {
  const Player& player = state.player;
  return player.working() && state.tape > 0 && player.job.task != Task::Tape &&
         state.fittings[player.fitting].fault == leakOf(rules.deck.fittings[player.fitting].kind) &&
         state.mend(player.fitting) != Mend::Burst;
}

bool shipshape(const Rules& rules, const State& state, int branch) {
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    if (state.fittings[index].fault && rules.deck.fittings[index].branch == branch) return false;
  }
  return !state.branches[branch].shut && state.vacuum.main >= rules.day.plant.flushNeeds;
}

}  // namespace ship
