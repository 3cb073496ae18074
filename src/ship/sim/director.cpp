#include "ship/sim/director.h"

#include "ship/sim/plumbing.h"
#include "ship/sim/sailors.h"

namespace ship {
namespace {

// No fault is added this near to a scripted one, or to the end of the shift.
constexpr int kClearance = core::ticks(14);

const Pace& paceOf(const Day& day, const State& state) {
  if (state.endless || state.tick >= day.rushAt) return day.rush;
  return state.director.calm ? day.calm : day.pressure;
}

void inflict(const Rules& rules, State& state, FaultKind kind, int fitting) {
  startFault(state, kind, fitting);
  state.director.lastFitting = fitting;
  state.director.lastKind = kind;
  state.director.faultIn = state.draw(rules.day.faultGap);
}

// A bowl fails only under somebody.
bool lacksVictim(const Rules& rules, const State& state, int fitting) {
  const int occupant = state.fittings[fitting].occupant;
  return rules.deck.fittings[fitting].kind == FittingKind::Bowl &&
         (occupant == kNone || state.sailors[occupant].errand != Errand::Seated);
}

void followSchedule(const Rules& rules, State& state, const ScriptedFault& next) {
  // A slow beginner gets a little longer to meet each fault alone.
  const bool crowded =
      state.liveFaults() >= glm::max(paceOf(rules.day, state).faultCap, 1) || state.player.inCloseUp();
  const bool waiting =
      state.director.nextScripted > 0 && (crowded || lacksVictim(rules, state, next.fitting));
  if (state.tick < next.at + (waiting ? rules.day.grace : 0)) return;
  ++state.director.nextScripted;
  if (!state.fittings[next.fitting].fault) inflict(rules, state, next.kind, next.fitting);
}

// Only kinds that the player has mended before, and never the same kind or place twice running.
void improvise(const Rules& rules, State& state) {
  const auto kind = static_cast<FaultKind>(state.random.below(kFaultKinds));
  const int index = state.random.below(static_cast<int>(rules.deck.fittings.size()));
  const Fitting& fitting = rules.deck.fittings[index];
  if (fitting.kind != fittingFor(kind) || state.repairsOf(kind) == 0 || kind == state.director.lastKind)
    return;
  if (index == state.director.lastFitting || index == state.player.fitting || state.fittings[index].fault)
    return;
  if (state.branches[fitting.branch].shut || faultOn(rules, state, fitting.branch, kind) != kNone) return;
  // A line clog takes three trips to mend, which is too long a job to be given in the rush.
  if (kind == FaultKind::LineClog && state.tick >= rules.day.rushAt - kClearance) return;
  if (!lacksVictim(rules, state, index)) inflict(rules, state, kind, index);
}

void tickFaults(const Rules& rules, State& state) {
  const Day& day = rules.day;
  Director& director = state.director;
  int quietFrom = day.length - kClearance;
  if (director.nextScripted < std::ssize(day.schedule)) {
    const ScriptedFault& next = day.schedule[director.nextScripted];
    quietFrom = next.at - kClearance;
    followSchedule(rules, state, next);
  }
  // A fault that is left alone does not hold the others off for ever.
  const auto fresh = std::ranges::count_if(state.fittings, [&](const FittingState& fitting) {
    return fitting.fault && fitting.faultAge < day.grace;
  });
  if (fresh >= paceOf(day, state).faultCap || state.tick >= quietFrom) return;
  if (director.faultIn > 0) --director.faultIn;
  if (director.faultIn == 0) improvise(rules, state);
}

}  // namespace

void tickDirector(const Rules& rules, State& state) {
  const Day& day = rules.day;
  Director& director = state.director;
  if (--director.phaseLeft <= 0) {
    director.calm = !director.calm;
    director.phaseLeft = director.calm ? day.calmTime : state.draw(day.pressureTime);
  }
  if (--director.arrivalIn <= 0) {
    const Pace& pace = paceOf(day, state);
    director.arrivalIn = state.draw({pace.arrivalGap * 2 / 3, pace.arrivalGap * 4 / 3});
    sendSailor(rules, state, state.random.chance(pace.pilotShare));
  }
  if (state.endless && director.nextScripted > 0) return;
  if (state.tick == day.rushAt) state.events.push({Happening::RushBegan});
  tickFaults(rules, state);
}

}  // namespace ship
