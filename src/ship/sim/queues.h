// The queue at each head: who joins which, and who leaves it, for a stall or for the lever.
#pragma once

#include "ship/sim/state.h"

namespace ship {

inline int indexOf(const State& state, const Sailor& sailor) {
  return static_cast<int>(&sailor - state.sailors.data());
}

// The open head with room in its queue: `preferred`, unless another's queue is much shorter. Or kNone.
int headWithRoom(const Rules& rules, const State& state, int preferred);
void joinQueue(const Rules& rules, State& state, Sailor& sailor, int branch);
void leaveQueue(const Rules& rules, State& state, const Sailor& sailor);
// Of those who have come near enough, the most desperate takes a free stall: often a pilot, out of turn.
void fillStall(const Rules& rules, State& state, int bowl);
// Without a red tag on it, a shut lever tempts whoever has waited longest.
void tempt(const Rules& rules, State& state, int branch);

}  // namespace ship
