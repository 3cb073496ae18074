#include "ship/sim/shift.h"

#include "ship/sim/director.h"
#include "ship/sim/player.h"
#include "ship/sim/plumbing.h"
#include "ship/sim/sailors.h"

namespace ship {
namespace {

void checkEnding(const Day& day, State& state) {
  state.collapsingFor = state.vacuum.main < day.collapseVacuum ? state.collapsingFor + 1 : 0;
  if (state.tick >= day.length) state.ending = Ending::Relieved;
  if (state.collapsingFor >= day.collapseTime) state.ending = Ending::Collapsed;
  if (state.ending != Ending::NotYet) state.player.fitting = kNone;
}

}  // namespace

State beginShift(const Rules& rules, uint32_t seed, bool endless) {
  State state{.random = core::Random(seed), .endless = endless};
  state.vacuum.main = rules.day.plant.nominal;
  state.player.position = core::flat(rules.deck.start.position);
  state.player.heading = rules.deck.start.heading;
  state.player.pitch = restingPitch(rules, state.player.position);
  state.director.phaseLeft = state.draw(rules.day.pressureTime);

  // The last head is the nearest, so the first flushes pass over the player.
  int visitLeft = core::ticks(1.5F);
  for (int index = static_cast<int>(rules.deck.fittings.size()) - 1; index >= 0; --index) {
    if (!vacant(rules, state, index) || index % 4 == 0) continue;
    seatSailor(rules, state, index, visitLeft);
    visitLeft += core::ticks(3.2F);
  }
  return state;
}

void tickShift(const Rules& rules, State& state, const input::Command& command) {
  for (; state.eventsTold > 0; --state.eventsTold) state.events.removeAt(0);
  ++state.tick;
  const bool playing = state.ending == Ending::NotYet;
  if (playing) {
    tickPlayer(rules, state, command);
    tickDirector(rules, state);
  }
  tickPlumbing(rules, state);
  tickSailors(rules, state);
  if (playing && !state.endless) checkEnding(rules.day, state);
  state.lastCommand = command;
  state.eventsTold = state.events.size();
}

int stars(const Day& day, const State& state) {
  if (state.ending != Ending::Relieved) return 0;
  return static_cast<int>(
      std::ranges::count_if(day.starShares, [&](float share) { return state.servedShare() >= share; }));
}

}  // namespace ship
