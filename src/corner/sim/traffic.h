// Cars on the main road. They always stop: for anybody, for anything, for a red light and for a raised hand.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

constexpr float kCarHalfLength = 1.9F;
// Cars appear and vanish this far from the pole.
constexpr float kRoadEnd = 75;

vec2 carPosition(const Rules& rules, const Car& car);
// How many cars are at a standstill.
int queueLength(const State& state);
// Pushes a body out of any car that it overlaps.
vec2 clearOfCars(const Evening& evening, vec2 position);
// Bends a walking direction round whichever car is in the way.
vec2 aroundCars(const Evening& evening, vec2 position, vec2 direction);

void startTraffic(Evening& evening);
void tickTraffic(Evening& evening);

}  // namespace corner
