#include "ship/sim/director.h"

#include "ship/sim/plumbing.h"
#include "ship/sim/sailors.h"

namespace ship {
namespace {

using core::ticks;

// No fault is added this near to a scripted one, to an inspection, or to the end of the shift.
constexpr int kClearance = ticks(14);
// The endless shift is this much older before it allows one more fault, and a tenth more sailors.
constexpr int kQuickensEvery = ticks(100);
constexpr int kFlurryGap = ticks(2.5F);

// The story is given room to be noticed.
bool storyHasTheFloor(const State& state) {
  return state.during(Twist::Extended) ||
         (state.during(Twist::YarnTrail) && state.twist(Twist::YarnTrail).age < 2 * kClearance);
}

Pace paceOf(const Day& day, const State& state) {
  Pace pace = state.director.calm || storyHasTheFloor(state) ? day.calm : day.pressure;
  if (state.attract || state.clock >= day.rushAt) pace = day.rush;
  if (state.during(Twist::Chilli)) {
    pace = day.pressure;
    pace.arrivalGap = pace.arrivalGap * 4 / 5;
  }
  if (state.during(Twist::Blackout)) pace.faultCap = glm::min(pace.faultCap, 2);
  if (day.endless) {
    const int steps = state.clock / kQuickensEvery;
    pace.arrivalGap = glm::max(pace.arrivalGap * 10 / (10 + steps), 1);
    if (pace.faultCap > 0) pace.faultCap += steps / 2;
  }
  return pace;
}

bool familiar(const Day& day, const State& state, FaultKind kind) {
  return day.known.has(kind) || state.repairsOf(kind) > 0;
}

void inflict(const Rules& rules, State& state, FaultKind kind, int fitting) {
  startFault(state, kind, fitting);
  Director& director = state.director;
  director.lastFitting = fitting;
  director.lastKind = kind;
  director.flurry = glm::max(director.flurry - 1, 0);
  director.faultIn = director.flurry > 0 ? kFlurryGap : state.draw(rules.day.faultGap);
  if (rules.day.endless) director.faultIn = director.faultIn * 8 / (8 + state.clock / kQuickensEvery);
  if (rules.deck.fittings[fitting].branch == director.aim) director.aim = kNone;
}

// A bowl fails only under somebody.
bool lacksVictim(const Rules& rules, const State& state, int fitting) {
  const int occupant = state.fittings[fitting].occupant;
  return rules.deck.fittings[fitting].kind == FittingKind::Bowl &&
         (occupant == kNone || state.sailors[occupant].errand != Errand::Seated);
}

// Tape holds for the shift, and old tape bursts in its own time.
bool canFail(const Rules& rules, const State& state, FaultKind kind, int index) {
  const Fitting& fitting = rules.deck.fittings[index];
  const bool taped = state.mend(index) == Mend::Taped || state.mend(index) == Mend::OldTape;
  return fitting.kind == fittingFor(kind) && !state.fittings[index].fault && !state.fittings[index].locked &&
         !(taped && kind == leakOf(fitting.kind)) && index != state.player.fitting &&
         (kind != FaultKind::LineClog || faultOn(rules, state, fitting.branch, kind) == kNone);
}

void followSchedule(const Rules& rules, State& state, const ScriptedFault& next) {
  // Each kind is met alone, unless the player is so slow that it can wait no longer.
  const int room = familiar(rules.day, state, next.kind) ? glm::max(paceOf(rules.day, state).faultCap, 1) : 1;
  const bool crowded = state.liveFaults() >= room || state.player.inCloseUp();
  const bool waiting =
      state.director.nextScripted > 0 && (crowded || lacksVictim(rules, state, next.fitting));
  if (state.clock < next.at + (waiting ? rules.day.grace : 0)) return;
  ++state.director.nextScripted;
  if (canFail(rules, state, next.kind, next.fitting)) inflict(rules, state, next.kind, next.fitting);
}

FaultKind drawKind(const Day& day, State& state) {
  std::array<int, kFaultKinds> odds = day.odds;
  if (state.during(Twist::Chilli)) odds[static_cast<size_t>(FaultKind::BowlClog)] *= 30;
  int total = 0;
  for (const int each : odds) total += each;
  int kind = 0;
  for (int lot = state.random.below(total); kind < kFaultKinds - 1 && lot >= odds[kind]; ++kind)
    lot -= odds[kind];
  return static_cast<FaultKind>(kind);
}

bool fairPlace(const Rules& rules, const State& state, FaultKind kind, int index) {
  const int branch = rules.deck.fittings[index].branch;
  const Inspector& inspector = state.inspector;
  if (!canFail(rules, state, kind, index) || index == state.director.lastFitting) return false;
  if (branch != kMain && branch >= rules.day.heads) return false;
  // In the dark, only what the gauge beside a lever can give away.
  const bool onGauge = branch != kMain && kind != FaultKind::BowlClog && kind != FaultKind::DryTrap &&
                       kind != FaultKind::LooseValve;
  if (state.during(Twist::Blackout) && !onGauge) return false;
  if (state.director.aim != kNone && branch != state.director.aim) return false;
  if (inspector.dueIn > 0 && inspector.dueIn < 2 * kClearance && branch == inspector.branch) return false;
  return !state.branches[branch].shut && faultOn(rules, state, branch, kind) == kNone &&
         !lacksVictim(rules, state, index);
}

// Only kinds that the player knows, and never the same kind or place twice running. It may find nothing.
void improvise(const Rules& rules, State& state, int timeLeft) {
  const FaultKind kind = drawKind(rules.day, state);
  const bool repeats = kind == state.director.lastKind && !state.during(Twist::Chilli);
  if (rules.day.odds[static_cast<size_t>(kind)] == 0 || !familiar(rules.day, state, kind) || repeats) return;
  // A line clog takes three trips to mend.
  if (kind == FaultKind::LineClog && timeLeft < 4 * kClearance) return;
  int chosen = kNone;
  int total = 0;
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    if (!fairPlace(rules, state, kind, index)) continue;
    const int odds = state.mend(index) == Mend::Shiny ? 1 : 4;
    total += odds;
    if (state.random.below(total) < odds) chosen = index;
  }
  if (chosen != kNone) inflict(rules, state, kind, chosen);
}

// When the faults must stop: the hat has the end of its day to itself.
int lastCall(const Day& day, const State& state) {
  if (day.endless) return state.clock + ticks(3600);
  const auto hat = std::ranges::find(day.twists, Twist::Hat, &ScriptedTwist::twist);
  return hat == day.twists.end() ? day.length : hat->at + hat->warning + kClearance;
}

void tickFaults(const Rules& rules, State& state) {
  const Day& day = rules.day;
  Director& director = state.director;
  int quietFrom = lastCall(day, state) - kClearance;
  if (director.nextScripted < std::ssize(day.schedule)) {
    const ScriptedFault& next = day.schedule[director.nextScripted];
    quietFrom = next.at - (familiar(day, state, next.kind) ? 0 : kClearance);
    followSchedule(rules, state, next);
  }
  // A fault that is left alone does not hold the others off for ever.
  int fresh = 0;
  for (const FittingState& fitting : state.fittings) {
    if (!fitting.fault || fitting.faultAge >= 2 * day.grace) continue;
    if (!familiar(day, state, *fitting.fault)) return;
    ++fresh;
  }
  if (state.inspector.dueIn < 2 * kClearance) director.aim = kNone;
  const bool aiming = director.aim != kNone;
  if (fresh >= (aiming ? day.pressure : paceOf(day, state)).faultCap || state.clock >= quietFrom) return;
  director.faultIn = glm::max(director.faultIn - (aiming || state.during(Twist::Chilli) ? 3 : 1), 0);
  if (director.faultIn == 0) improvise(rules, state, lastCall(day, state) - state.clock);
}

}  // namespace

void tickDirector(const Rules& rules, State& state) {
  const Day& day = rules.day;
  Director& director = state.director;
  if (--director.phaseLeft <= 0) {
    director.calm = !director.calm;
    director.phaseLeft = director.calm ? day.calmTime : state.draw(day.pressureTime);
    // Trouble that comes together is what makes the order of repairs matter.
    director.flurry = director.calm ? 0 : paceOf(day, state).faultCap;
    if (!director.calm) director.faultIn = 0;
  }
  if (--director.arrivalIn <= 0) {
    const Pace pace = paceOf(day, state);
    director.arrivalIn = state.draw({pace.arrivalGap * 2 / 3, pace.arrivalGap * 4 / 3});
    sendSailor(rules, state, state.random.chance(pace.pilotShare));
  }
  if (state.attract && director.nextScripted > 0) return;
  if (state.clock == day.rushAt) state.events.push({Happening::RushBegan});
  tickFaults(rules, state);
}

}  // namespace ship
