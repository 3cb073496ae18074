// The pipework between the bowls and the plant: one network, which every gauge reads.
#pragma once

#include "ship/sim/state.h"

namespace ship {

void tickPlumbing(const Rules& rules, State& state);

// Someone presses the button. A bowl that does not clear is out of use until it does.
void flush(const Rules& rules, State& state, int bowl);
void startFault(State& state, FaultKind kind, int fitting);
// Properly, or with a strip of tape.
void repair(const Rules& rules, State& state, int fitting, bool taped = false);
void setLever(const Rules& rules, State& state, int branch, bool shut);

// The fitting on this branch that has such a fault, or kNone.
int faultOn(const Rules& rules, const State& state, int branch, FaultKind kind);
// Whether a fault is there and its branch is open: isolation stops a leak without mending it.
bool leaking(const Rules& rules, const State& state, int fitting);
bool vacant(const Rules& rules, const State& state, int bowl);
int runningPumps(const Rules& rules, const State& state);

}  // namespace ship
