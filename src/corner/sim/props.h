// Moving props between the ground, hands, heads and seats, and bringing back any that are lost.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

// Each of these first takes the prop from whoever has it. `putDown` does nothing with kNone.
// It lands on the nearest ground that can be reached, or is hung up if that is beside something that gathers.
void putDown(Evening& evening, int prop, vec2 where);
void putOn(Evening& evening, int prop, Thing host);
void hand(Evening& evening, int prop, Prop::Place place, Thing host = {});
void sendHome(Evening& evening, int prop);
// Puts down whatever is on or in it.
void unload(Evening& evening, int host, vec2 where);

bool hasRoomFor(const Evening& evening, int host, int prop);
// Whether it hangs on the pole, where nobody will touch it.
bool isHung(const Evening& evening, int prop);
// Something that gathers within `radius`, or kNone.
int gathererNear(const Evening& evening, vec2 point, float radius);
// Where its rider or its load sits.
vec3 seatOf(const Evening& evening, int prop);
void raise(Evening& evening, int lift);

void startProps(Evening& evening);
// Moves each with whatever has it.
void carryProps(Evening& evening);
void tickProps(Evening& evening);

// Left alone this long, a prop is old news: the watchers ignore it, and its owner fetches it.
constexpr int kLostTicks = core::ticks(60);

}  // namespace corner
