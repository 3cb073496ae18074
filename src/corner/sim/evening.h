// The simulation: a state, the rules and ground it is played on, and the tick that advances it.
#pragma once

#include "corner/sim/ground.h"
#include "corner/sim/state.h"
#include "input/command.h"

namespace corner {

struct Evening {
  const Rules& rules;
  const Ground& ground;
  State state;

  Evening(const Rules& itsRules, const Ground& itsGround, uint32_t seed = 1);

  void restart(uint32_t seed);
  // `move` is a direction on the ground, x then z. Primary is Paw and Secondary is Chitter.
  void tick(const input::Command& command);
  void placeRaccoon(vec2 position);

  [[nodiscard]] int tasksDone() const;
  // A little after the last task, so that its pay-off is seen.
  [[nodiscard]] bool won() const;

  void emit(Event::Kind kind, int which, vec2 where) { state.events.push({kind, which, where}); }
  // Takes a prop from whoever has it, and leaves it on the nearest ground that can be reached.
  void putDown(int prop, vec2 where);
  // Where a prop is, or kRaccoon, or kBin.
  [[nodiscard]] vec2 positionOf(int thing) const;
};

}  // namespace corner
