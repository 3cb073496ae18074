// What the player is told, and what is worth their while: trouble calls, and which fittings need hands.
#pragma once

#include "ship/sim/state.h"

namespace ship {

// A call names a room and a symptom, never the fitting.
struct Call {
  enum class About : uint8_t { Fault, StillShut, TankHigh, Yarn, Hat };
  About about = About::Fault;
  // For About::Fault, which symptom.
  FaultKind fault = FaultKind::LooseValve;
  // The room that it comes from. A line clog, or a lever left shut, is reported from its head.
  int cell = 0;
  // Where the work is next. For a line clog that is the lever, until the branch is shut.
  int fitting = 0;
  int urgency = 0;
};
using Calls = core::FixedVector<Call, kMaxFittings>;

// The worst first. There are none in a blackout.
Calls troubleCalls(const Rules& rules, const State& state);
// How many of them the HUD has room for, beside its plates for a failing main and the inspector.
int roomForCalls(const State& state);
// All that there is to call in, whether or not anyone has.
Calls allTrouble(const Rules& rules, const State& state);

// Whether choosing it now would do some good.
bool needsHands(const Rules& rules, const State& state, int fitting);
// What choosing it would begin. Nothing for a knock, a test flush or a chained valve.
std::optional<Task> taskAt(const Rules& rules, const State& state, int fitting);
// Whether Choice::Tape would be taken: the player is at work on a leak, and has a strip that would stick.
bool canTape(const Rules& rules, const State& state);
// Whether that head would pass inspection now: open, with vacuum, and with no fault on its branch.
bool shipshape(const Rules& rules, const State& state, int branch);

}  // namespace ship
