#include "ship/sim/chase.h"

#include "ship/sim/plumbing.h"
#include "ship/sim/work.h"

namespace ship {
namespace {

// How much faster it runs once the way is open.
constexpr float kHurry = 4;

void beginLeg(const Day& day, Chase& chase, int index, int from) {
  const Leg& leg = day.chase[index];
  chase = {
      .leg = index, .from = from, .to = leg.to, .slipsIn = leg.travel + leg.lodges, .thrown = chase.thrown};
}

bool onLastLeg(const Day& day, const Chase& chase) { return chase.leg + 1 == std::ssize(day.chase); }

}  // namespace

void beginChase(const Rules& rules, State& state) {
  // All hands turn to: the rest of the division takes over whatever was broken.
  for (FittingState& fitting : state.fittings) fitting.fault.reset();
  for (int branch = 0; branch < std::ssize(rules.deck.branches); ++branch) {
    if (state.branches[branch].shut) setLever(rules, state, branch, false);
    state.branches[branch].gas = 0;
  }
  state.gas = 0;
  state.collapsingFor = 0;
  leaveCloseUp(state.player);
  state.enter(Phase::Chase);
  beginLeg(rules.day, state.chase, 0, rules.deck.hideout);
  state.events.push({Happening::HatFlushed, rules.deck.hideout});
}

void meetHat(const Rules& rules, State& state) {
  Chase& chase = state.chase;
  chase.turned = true;
  if (onLastLeg(rules.day, chase)) {
    state.trophy = Trophy::Hat;
    state.career.shelf.add(Trophy::Hat);
    state.events.push({Happening::HatCaught, chase.to});
    return;
  }
  const int branch = rules.deck.fittings[chase.to].branch;
  setLever(rules, state, branch, !state.branches[branch].shut);
  ++chase.thrown;
  state.served += rules.day.leverWorth;
  state.events.push({Happening::HatTurned, chase.to});
}

bool tickChase(const Rules& rules, State& state) {
  const Day& day = rules.day;
  Chase& chase = state.chase;
  const float speed = (chase.turned ? kHurry : 1) / static_cast<float>(day.chase[chase.leg].travel);
  chase.along = core::saturate(chase.along + speed);
  if (onLastLeg(day, chase)) {
    // At the end of the shift the knitter reaches in himself.
    if (!chase.turned && state.clock >= day.length) meetHat(rules, state);
    return chase.turned && (!state.player.inCloseUp() || state.clock >= day.length);
  }
  // A hand on the lever holds it a little longer.
  const bool held = state.player.fitting == chase.to && state.player.job.age < core::ticks(2);
  if (!chase.turned && !held) --chase.slipsIn;
  if (chase.turned ? chase.along < 1 : chase.slipsIn > 0) return false;
  if (!chase.turned) {
    state.missed += day.leverWorth;
    state.events.push({Happening::HatSlipped, chase.to});
  }
  beginLeg(day, chase, chase.leg + 1, chase.to);
  return false;
}

}  // namespace ship
