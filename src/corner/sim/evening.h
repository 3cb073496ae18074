// The simulation: a state, the rules and ground it is played on, and the tick that advances it.
#pragma once

#include "corner/sim/ground.h"
#include "corner/sim/state.h"
#include "input/command.h"

namespace corner {

struct Start {
  int evening = 1;
  uint32_t seed = 1;
  // Tasks that were done before. An evening whose list is all done is played afresh.
  Set<int> done;
  // Whether a first evening with nothing done begins with its first minute.
  bool opening = true;
  // Until the ending has been seen, the last evening's list is never played afresh.
  bool ended = false;
};

struct Evening {
  const Rules& rules;
  Ground ground;
  State state;

  // Both must outlive it.
  Evening(const Rules& itsRules, const world::Level& level, const Start& start = {});

  // Allocates, when the evening is a different one.
  void restart(const Start& start);
  // `move` is a direction on the ground, x then z. Primary is Paw, Secondary is Chitter, and see `Choice`.
  void tick(const input::Command& command);
  void placeRaccoon(vec2 position);

  // Of this evening's list.
  [[nodiscard]] bool isTonight(int task) const { return rules.tasks[task].evening == state.evening; }
  [[nodiscard]] int tasksDone() const;
  [[nodiscard]] int tasksLeft() const;
  // Enough is done to open the next evening.
  [[nodiscard]] bool mayLeave() const {
    return state.evening < kEvenings ? tasksLeft() <= 1 : state.stayedOut;
  }
  [[nodiscard]] bool won() const { return state.act == Act::Newsletter; }

  void emit(Event::Kind kind, int which, vec2 where, Thing who = {}) {
    state.events.push({kind, which, where, who});
  }
  [[nodiscard]] vec2 positionOf(Thing thing) const;
  [[nodiscard]] float heightOf(Thing thing) const;
  // The owner of the turf that a point is on, if they are about.
  [[nodiscard]] int ownerAt(vec2 point) const;
};

}  // namespace corner
