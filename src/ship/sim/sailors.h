// Sailors are the game's timers. They arrive, queue, use a stall or give up, and go back to their quarters.
// They follow their paths exactly; stepping round one another is left to the view.
#pragma once

#include "ship/sim/state.h"

namespace ship {

// Nobody comes while every open head's queue is full.
void sendSailor(const Rules& rules, State& state, bool pilot);
// Puts a sailor straight on to a bowl, so that a shift opens on a ship already in use.
void seatSailor(const Rules& rules, State& state, int bowl, int visitLeft);
void tickSailors(const Rules& rules, State& state);
// In that valve's puddle, or over a bucket. Nobody is caught out twice.
void skid(const Rules& rules, State& state, Sailor& sailor, int valve);

// The share of their patience that is spent.
float desperation(const Day& day, const Sailor& sailor);
float puddleRadius(const FittingState& valve);
vec2 puddleCenter(const Fitting& valve);

}  // namespace ship
