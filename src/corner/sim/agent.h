// One official, for the length of a tick: their state beside their role, with the senses and the legs that
// every activity uses.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

enum class Priority : uint8_t { Routine, Tidy, Chase, Summons, Committed, Reaction };

Priority priorityOf(Activity activity);

struct Agent {
  Evening& evening;
  int index;
  Official& self;
  const Role& role;

  Agent(Evening& itsEvening, int itsIndex)
      : evening(itsEvening),
        index(itsIndex),
        self(evening.state.officials[index]),
        role(evening.rules.cast[index]) {}

  // Anything in their hands is let go, unless the new activity is to carry it.
  void begin(Activity activity) const;
  [[nodiscard]] Priority priority() const { return priorityOf(self.activity); }
  [[nodiscard]] bool after(float seconds) const { return self.ticks >= core::ticks(seconds); }

  [[nodiscard]] bool onTurf(vec2 point) const { return evening.ground.turfAt(point) == role.turf; }
  [[nodiscard]] bool sees(vec2 point) const;
  [[nodiscard]] bool fooled() const { return evening.state.raccoon.worn != kNone && !self.sawDressing; }
  // Whether they see it, and know it for a raccoon.
  [[nodiscard]] bool seesRaccoon() const;

  void face(float heading) const;
  void faceToward(vec2 point) const;
  // One tick's walk. True when they are within `reach` of the goal, or as near as they can get.
  bool walkTo(vec2 goal, float speed, float reach) const;
};

// Turns the heads of everybody within earshot who has nothing better to do.
void turnHeads(Evening& evening, vec2 toward);
// One tick of whatever they are doing.
void act(const Agent& agent);

}  // namespace corner
