// The cast, as the rest of the rules deal with them.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

void startPeople(Evening& evening);
void tickPeople(Evening& evening);

// Calls the label's handler, or else the owner of the turf; or both, if the label is a disputed one.
void summon(Evening& evening, const Summons& summons);
// They jump, and drop whatever they have.
void startle(Evening& evening, int person, vec2 cause);
// Whether a prop's owner is near it and paying attention.
bool isGuarded(const Evening& evening, int prop);
// Its owner sends the raccoon flying, and gives chase.
void shoo(Evening& evening, int prop);
// Whether they would not notice something being put on their head.
bool canBeDressed(const Evening& evening, int person);
// How many sides it has.
int biggestArgument(const State& state);

}  // namespace corner
