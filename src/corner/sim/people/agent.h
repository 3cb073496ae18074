// One of the cast, for the length of a tick: their state beside their role, with the senses and the legs
// that every activity uses.
#pragma once

#include "corner/sim/evening.h"

namespace corner {

constexpr float kArmsLength = 0.9F;
// No activity outlasts this, so nobody is ever stuck.
constexpr float kGiveUpSeconds = 45;

struct Agent {
  Evening& evening;
  int index;
  Person& self;
  const Role& role;

  Agent(Evening& itsEvening, int itsIndex)
      : evening(itsEvening),
        index(itsIndex),
        self(evening.state.people[index]),
        role(evening.rules.cast[index]) {}

  // They let go of whatever the new activity has no use for. A summons waits for them.
  void begin(Activity activity) const;
  // The same, and their summons is dealt with.
  void finish(Activity next) const;
  // Freezes, faces the cause, and then moves on.
  void pause(float seconds, Activity next) const;

  [[nodiscard]] bool is(Trait trait) const { return role.traits.has(trait); }
  [[nodiscard]] Thing thing() const { return Thing::person(index); }
  [[nodiscard]] Priority priority() const { return priorityOf(self.activity); }
  [[nodiscard]] bool after(float seconds) const { return self.ticks >= core::ticks(seconds); }
  [[nodiscard]] float distanceTo(vec2 point) const { return glm::distance(self.position, point); }
  [[nodiscard]] bool onTurf(vec2 point) const { return evening.ground.turfAt(point) == role.turf; }
  [[nodiscard]] float brisk() const { return role.walk * 1.35F; }

  [[nodiscard]] bool sees(vec2 point) const;
  [[nodiscard]] bool fears(int other) const;
  [[nodiscard]] bool fooled() const;
  // Whether they see it, and know it for a raccoon.
  [[nodiscard]] bool seesRaccoon() const;

  void face(float heading) const;
  void faceToward(vec2 point) const;
  // One tick's walk. True when they are within `reach` of the goal, or as near as they can get.
  bool walkTo(vec2 goal, float speed, float reach) const;
  // Goes and gets hold of a prop to drive or push. True once they have it.
  [[nodiscard]] bool takeCharge(int prop, float speed) const;
  // As `walkTo`, in their vehicle, which they fetch first. With none, they run.
  [[nodiscard]] bool driveTo(vec2 goal, float reach) const;
  // Drives their vehicle home, if it is out. True once it is there.
  [[nodiscard]] bool park() const;
  [[nodiscard]] bool driving() const { return self.vehicle != kNone && self.vehicle == role.vehicle; }
  void leaveVehicle() const;
};

bool isFacing(const Person& person, vec2 point);

}  // namespace corner
