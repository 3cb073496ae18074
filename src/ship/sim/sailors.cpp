#include "ship/sim/sailors.h"

#include "ship/sim/plumbing.h"
#include "ship/sim/queues.h"
#include "ship/sim/walking.h"

namespace ship {
namespace {

using core::ticks;

// The share of their patience that it costs to be on a bowl when it fails.
constexpr float kFright = 0.52F;
// A gland has sprayed for twelve seconds before its puddle is deep enough to ruin dress whites.
constexpr float kRuinousPuddle = 0.72F;

int patienceOf(const Day& day, const Sailor& sailor) {
  return sailor.pilot ? day.pilotPatience : day.patience;
}

Sailor* admit(State& state) {
  const auto slot = std::ranges::find(state.sailors, Errand::Absent, &Sailor::errand);
  if (slot == state.sailors.end()) return nullptr;
  *slot = {};
  slot->serial = ++state.arrivals;
  return &*slot;
}

// Slower with something to read, and faster in the gas. Nobody is impatient once the counting has stopped.
void fret(State& state, Sailor& sailor) {
  if (state.phase != Phase::Shift || (state.has(Upgrade::Magazines) && state.tick % 5 == 0)) return;
  sailor.waited += state.branches[sailor.branch].gas > 0.5F && state.tick % 2 == 0 ? 2 : 1;
}

void score(const Rules& rules, State& state, bool pilot, bool served) {
  if (state.phase == Phase::Shift) (served ? state.served : state.missed) += pilot ? rules.day.pilotWorth : 1;
}

void goHome(const Rules& rules, State& state, Sailor& sailor, Errand how) {
  score(rules, state, sailor.pilot, how == Errand::Relieved);
  if (sailor.bowl != kNone) state.fittings[sailor.bowl].occupant = kNone;
  sailor.bowl = kNone;
  sailor.errand = how;
  sailor.busyFor = 0;
  walkTo(rules, state, sailor, nearestQuarters(rules.deck, sailor.position));
}

void giveUp(const Rules& rules, State& state, Sailor& sailor) {
  goHome(rules, state, sailor, Errand::GivenUp);
  sailor.busyFor = ticks(1.6F);
  state.events.push({Happening::GaveUp, kNone, indexOf(state, sailor)});
}

// Driven from a stall, they stay to point at it until it is mended or they can wait no longer.
void tickReporting(const Rules& rules, State& state, Sailor& sailor) {
  if (state.player.fitting != sailor.bowl) fret(state, sailor);
  if (!state.fittings[sailor.bowl].fault) {
    sailor.errand = Errand::Entering;
    sailor.busyFor = ticks(2.4F);
    walkTo(rules, state, sailor, rules.deck.fittings[sailor.bowl].front(kSeatReach));
  } else if (desperation(rules.day, sailor) >= 1) {
    giveUp(rules, state, sailor);
  }
}

void tickQueuing(const Rules& rules, State& state, Sailor& sailor) {
  if (sailor.waited > 0 || sailor.path.empty()) fret(state, sailor);
  if (desperation(rules.day, sailor) >= 1) {
    leaveQueue(rules, state, sailor);
    return giveUp(rules, state, sailor);
  }
  if (!state.branches[sailor.branch].shut) return;
  const int elsewhere = headWithRoom(rules, state, sailor.branch);
  if (elsewhere == kNone) return;
  leaveQueue(rules, state, sailor);
  joinQueue(rules, state, sailor, elsewhere);
}

void tickInStall(const Rules& rules, State& state, Sailor& sailor) {
  const int bowl = sailor.bowl;
  if (state.fittings[bowl].fault) {
    const Fitting& fitting = rules.deck.fittings[bowl];
    state.events.push({Happening::Evicted, bowl, indexOf(state, sailor)});
    sailor.errand = Errand::Reporting;
    sailor.busyFor = 0;
    sailor.waited = static_cast<int>(static_cast<float>(patienceOf(rules.day, sailor)) * kFright);
    // Beside the stall's door, on the side away from the middle of the room, so as not to hide it.
    const vec2 side = core::rightOf(core::forward(fitting.heading));
    const vec2 outward = core::flat(fitting.position - rules.deck.level.cells[fitting.cell].bounds.center());

    walkTo(rules, state, sailor, fitting.front(1.5F) + side * (glm::dot(side, outward) > 0 ? 0.6F : -0.6F));
  } else if (sailor.errand == Errand::Entering && sailor.path.empty()) {
    sailor.errand = Errand::Seated;
    sailor.heading = rules.deck.fittings[bowl].heading;
    sailor.busyFor = state.draw(rules.day.visit);
    if (state.has(Upgrade::ColdSeats)) sailor.busyFor = sailor.busyFor * 4 / 5;
  } else if (sailor.errand == Errand::Seated && sailor.busyFor == 0) {
    flush(rules, state, bowl);
    goHome(rules, state, sailor, Errand::Relieved);
  }
}

void tickMeddling(const Rules& rules, State& state, Sailor& sailor) {
  const BranchState& branch = state.branches[sailor.branch];
  const int lever = rules.deck.branches[sailor.branch].lever;
  if (branch.shut && !branch.tagged) {
    if (!sailor.path.empty() || state.player.fitting == lever) return;
    sailor.heading = core::wrapAngle(rules.deck.fittings[lever].heading + core::kPi);
    if (sailor.busyFor == 0) sailor.busyFor = ticks(1.2F);
    if (sailor.busyFor > 1) return;
    setLever(rules, state, sailor.branch, false);
    state.events.push({Happening::Meddled, lever, indexOf(state, sailor)});
  }
  const int head = headWithRoom(rules, state, sailor.branch);
  if (head == kNone) return giveUp(rules, state, sailor);
  joinQueue(rules, state, sailor, head);
}

void skidOnPuddles(const Rules& rules, State& state, Sailor& sailor) {
  for (int index = 0; index < std::ssize(rules.deck.fittings) && !sailor.hasSkidded; ++index) {
    if (state.fittings[index].puddle == 0) continue;
    const float distance = glm::distance(sailor.position, puddleCenter(rules.deck.fittings[index]));
    if (distance <= puddleRadius(state.fittings[index])) skid(rules, state, sailor, index);
  }
}

void walk(const Rules& rules, State& state, Sailor& sailor) {
  if (sailor.skiddingFor > 0) --sailor.skiddingFor;
  if (sailor.busyFor > 0) --sailor.busyFor;
  if (sailor.busyFor > 0 || sailor.path.empty()) return;
  const bool hurrying =
      sailor.waited > ticks(3) && sailor.errand != Errand::Relieved && sailor.errand != Errand::GivenUp;
  const float speed = sailor.skiddingFor > 0 ? 0.6F : hurrying ? kHurrySpeed : kStrollSpeed;
  // Each looks down only now and then: a puddle is many steps wide.
  if (step(sailor, speed) && (state.tick + sailor.serial) % 4 == 0) skidOnPuddles(rules, state, sailor);
}

}  // namespace

float desperation(const Day& day, const Sailor& sailor) {
  return static_cast<float>(sailor.waited) / static_cast<float>(patienceOf(day, sailor));
}

float puddleRadius(const FittingState& valve) { return 0.95F * std::sqrt(valve.puddle); }
vec2 puddleCenter(const Fitting& valve) { return valve.front(0.95F); }

void skid(const Rules& rules, State& state, Sailor& sailor, int valve) {
  if (sailor.hasSkidded) return;
  sailor.hasSkidded = true;
  sailor.skiddingFor = ticks(1.5F);
  state.events.push({Happening::Skidded, valve, indexOf(state, sailor)});
  const bool soaked = valve != kNone && state.fittings[valve].puddle > kRuinousPuddle;
  if (soaked && state.during(Twist::DressWhites)) score(rules, state, false, false);
}

void sendSailor(const Rules& rules, State& state, bool pilot) {
  const int branch = headWithRoom(rules, state, state.random.below(rules.day.heads));
  // Otherwise shutting every head would stop the count while the player was ahead.
  if (branch == kNone) return score(rules, state, pilot, false);
  Sailor* sailor = admit(state);
  if (sailor == nullptr) return;
  sailor->pilot = pilot;
  // Most come from the nearer door, and the rest keep the passage busy.
  const int quarters = state.random.below(static_cast<int>(rules.deck.quarters.size()) * 2);
  sailor->position =
      quarters < std::ssize(rules.deck.quarters)
          ? core::flat(rules.deck.quarters[quarters].position)
          : nearestQuarters(rules.deck, core::flat(rules.deck.branches[branch].queue[0].position));
  joinQueue(rules, state, *sailor, branch);
}

void seatSailor(const Rules& rules, State& state, int bowl, int visitLeft) {
  Sailor* sailor = admit(state);
  if (sailor == nullptr) return;
  const Fitting& fitting = rules.deck.fittings[bowl];
  sailor->errand = Errand::Seated;
  sailor->position = fitting.front(kSeatReach);
  sailor->heading = fitting.heading;
  sailor->branch = fitting.branch;
  sailor->bowl = bowl;
  sailor->busyFor = visitLeft;
  state.fittings[bowl].occupant = indexOf(state, *sailor);
}

void tickSailors(const Rules& rules, State& state) {
  for (Sailor& sailor : state.sailors) {
    if (sailor.errand == Errand::Absent) continue;
    walk(rules, state, sailor);
    if (sailor.errand == Errand::Queuing) {
      tickQueuing(rules, state, sailor);
    } else if (sailor.errand == Errand::Meddling) {
      tickMeddling(rules, state, sailor);
    } else if (sailor.errand == Errand::Reporting) {
      tickReporting(rules, state, sailor);
    } else if (sailor.bowl != kNone) {
      tickInStall(rules, state, sailor);
    } else if (sailor.path.empty()) {
      sailor.errand = Errand::Absent;
    }
  }
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    if (vacant(rules, state, index)) fillStall(rules, state, index);
  }
  for (int branch = 0; branch < std::ssize(rules.deck.branches); ++branch) tempt(rules, state, branch);
}

}  // namespace ship
