#include "ship/sim/shift.h"

#include "ship/sim/brass.h"
#include "ship/sim/chase.h"
#include "ship/sim/director.h"
#include "ship/sim/knitter.h"
#include "ship/sim/neglect.h"
#include "ship/sim/player.h"
#include "ship/sim/plumbing.h"
#include "ship/sim/sailors.h"
#include "ship/sim/story.h"
#include "ship/sim/work.h"

namespace ship {
namespace {

using core::ticks;

void end(State& state, Ending ending) {
  state.ending = ending;
  state.enter(Phase::Result);
  leaveCloseUp(state.player);
  state.twists = {};
}

void checkEnding(const Day& day, State& state) {
  state.collapsingFor = state.vacuum.main < day.collapseVacuum ? state.collapsingFor + 1 : 0;
  if (state.collapsingFor >= day.collapseTime) return end(state, Ending::Collapsed);
  if (state.gas == 1) return end(state, Ending::Gassed);
  if (day.endless && state.missed >= day.missLimit) return end(state, Ending::Overrun);
  if (!day.endless && state.clock >= day.length) end(state, Ending::Relieved);
}

void ringBell(const Day& day, State& state) {
  state.bellAt = state.clock;
  state.events.push({Happening::Bell});
  if (!day.endless) return;
  // With no tomorrow, tape lasts from one bell to the next.
  std::ranges::replace(state.career.mends, Mend::Taped, Mend::OldTape);
  state.tape = glm::min(state.tape + 1, day.tape);
}

void tickWorking(const Rules& rules, State& state) {
  tickTwists(rules, state);
  if (state.phase != Phase::Shift) return;
  tickDirector(rules, state);
  tickNeglect(rules, state);
  tickInspector(rules, state);
  if (state.attract) return;
  checkEnding(rules.day, state);
  if (state.phase == Phase::Shift && state.clock % kBellEvery == 0) ringBell(rules.day, state);
}

void takeOffer(const Day& day, State& state, Choice choice) {
  if (state.lost() || state.movingOn) return;
  const bool offer = choice >= Choice::FirstOffer && choice <= Choice::ThirdOffer;
  state.movingOn = day.offers.empty() ? choice == Choice::Continue : offer;
  if (state.movingOn && offer)
    state.offerTaken = static_cast<int>(choice) - static_cast<int>(Choice::FirstOffer);
}

// The bell may have rung on a shift already doomed, so the watch below lends a hand.
void giveSecondWind(const Rules& rules, State& state) {
  state.vacuum.main = glm::max(state.vacuum.main, rules.day.plant.nominal);
  state.vacuum.tank = glm::min(state.vacuum.tank, 0.6F);
  state.standbyPumpFor = ticks(20);
  state.collapsingFor = 0;
  state.gas = 0;
  for (FittingState& fitting : state.fittings) fitting.faultAge = 0;
  state.player.velocity = vec2(0);
  leaveCloseUp(state.player);
}

}  // namespace

State beginShift(const Rules& rules, uint32_t seed, const Career& career, bool attract) {
  const Deck& deck = rules.deck;
  State state{.random = core::Random(seed), .attract = attract, .career = career, .tape = rules.day.tape};
  state.vacuum.main = rules.day.plant.nominal;
  state.player.position = core::flat(deck.start.position);
  state.player.heading = deck.start.heading;
  state.player.pitch = restingPitch(rules, state.player.position);
  state.chief.position = core::flat(deck.chiefPost.position);
  state.chief.heading = deck.chiefPost.heading;
  state.director.phaseLeft = state.draw(rules.day.pressureTime);
  state.director.faultIn = ticks(10);
  state.director.burstIn = ticks(35);
  state.director.twistIn = ticks(45);
  placeKnitter(rules, state);
  placeBuckets(rules, state);

  // The knitter's head is the nearest, so the first flushes pass over the player.
  int visitLeft = ticks(1.5F);
  const int count = static_cast<int>(deck.fittings.size());
  for (int back = 0; back < count; ++back) {
    const int index = (deck.hideout - back + count) % count;
    if (!vacant(rules, state, index) || deck.fittings[index].branch >= rules.day.heads || back % 4 == 3)
      continue;
    seatSailor(rules, state, index, visitLeft);
    visitLeft += rules.day.pressure.arrivalGap * 4 / 3;
  }
  return state;
}

void tickShift(const Rules& rules, State& state, const input::Command& command) {
  for (; state.eventsTold > 0; --state.eventsTold) state.events.removeAt(0);
  ++state.tick;
  ++state.phaseAge;
  const auto choice = static_cast<Choice>(command.choice);
  if (state.phase == Phase::Deciding) {
    tickDeciding(rules, state, choice);
  } else if (state.phase == Phase::Result) {
    takeOffer(rules.day, state, choice);
  } else {
    ++state.clock;
    tickPlayer(rules, state, command);
    if (state.phase == Phase::Shift) tickWorking(rules, state);
    if (state.phase == Phase::Chase && tickChase(rules, state)) end(state, Ending::Relieved);
  }
  tickKnitter(rules, state);
  if (state.phase != Phase::Deciding) {
    tickPlumbing(rules, state);
    tickSailors(rules, state);
    tickChief(rules, state);
    tickSeas(rules, state);
  }
  state.lastCommand = command;
  state.eventsTold = state.events.size();
}

int stars(const Day& day, const State& state) {
  if (state.ending != Ending::Relieved) return 0;
  return static_cast<int>(
      std::ranges::count_if(day.starShares, [&](float share) { return state.servedShare() >= share; }));
}

void Watch::tick(const Rules& rules, const input::Command& command) {
  if (state.lost() && !rules.day.endless && static_cast<Choice>(command.choice) == Choice::FromBell) {
    ++atBell.restarts;
    atBell.tick = state.tick;
    state = atBell;
    giveSecondWind(rules, state);
    state.events.clear();
    state.eventsTold = 0;
    state.events.push({Happening::Restarted});
  }
  tickShift(rules, state, command);
  if (state.bellAt != atBell.bellAt) atBell = state;
}

}  // namespace ship
