#include "corner/sim/doors.h"

namespace corner {
namespace {

constexpr float kSwingPerTick = 1.0F / core::ticks(0.6F);
constexpr float kKeyReach = 1.9F;
// Long enough for whoever is following to slip in behind.
constexpr int kKeyTicks = core::ticks(8);
constexpr int kLatchTicks = core::ticks(0.4F);

void feelFor(const Evening& evening, const Door& door, DoorState& state, vec2 body, bool hasKey) {
  if (glm::distance(body, door.middle()) > kKeyReach) return;
  const bool inTheWay = isOpen(state) && world::distanceTo(fenceBetween(door.hinge, door.latch), body) < 0.5F;
  if (hasKey) holdOpen(state, kKeyTicks);
  if (inTheWay || evening.rules.zones[door.inside].holds(body)) holdOpen(state, kLatchTicks);
}

bool keeperIsOut(const Evening& evening, const Door& door) {
  return door.keeper != kNone &&
         !evening.rules.zones[door.inside].holds(evening.state.people[door.keeper].position);
}

bool isWedged(const Evening& evening, const Door& door) {
  return door.doorstop != kNone && evening.state.props[door.doorstop].place == Prop::Place::Home &&
         keeperIsOut(evening, door);
}

}  // namespace

bool isOpen(const DoorState& door) { return door.open > 0.6F; }

void holdOpen(DoorState& door, int ticks) { door.holdTicks = glm::max(door.holdTicks, ticks); }

vec2 moveBody(const Evening& evening, vec2 position, vec2 motion) {
  for (int index = 0; index < evening.state.doors.size(); ++index) {
    const Door& door = evening.rules.doors[index];
    if (isOpen(evening.state.doors[index]) || glm::distance(position, door.middle()) > 3) continue;
    const world::Solid leaf = fenceBetween(door.hinge, door.latch);
    motion = world::slide({&leaf, 1}, kBody, position, motion) - position;
  }
  return evening.ground.slide(position, motion);
}

int doorShutOn(const Evening& evening, int person) {
  for (int index = 0; index < evening.state.doors.size(); ++index) {
    const Door& door = evening.rules.doors[index];
    const DoorState& state = evening.state.doors[index];
    if (door.keeper == person && state.open == 0 && state.holdTicks == 0 && keeperIsOut(evening, door))
      return index;
  }
  return kNone;
}

void tickDoors(Evening& evening) {
  State& state = evening.state;
  for (int index = 0; index < state.doors.size(); ++index) {
    const Door& door = evening.rules.doors[index];
    DoorState& self = state.doors[index];
    if (self.holdTicks > 0) --self.holdTicks;
    if (!state.raccoon.onRoof) feelFor(evening, door, self, state.raccoon.position, false);
    for (int person = 0; person < state.people.size(); ++person) {
      if (state.people[person].present)
        feelFor(evening, door, self, state.people[person].position,
                evening.rules.cast[person].traits.has(Trait::Official));
    }
    if (isOpen(self) && isWedged(evening, door)) holdOpen(self, kLatchTicks);

    const float before = self.open;
    self.open = core::saturate(before + (self.holdTicks > 0 ? kSwingPerTick : -kSwingPerTick));
    if (before == 0 && self.open > 0) evening.emit(Event::Kind::DoorOpened, index, door.middle());
    if (before > 0 && self.open == 0) evening.emit(Event::Kind::DoorShut, index, door.middle());
  }
}

}  // namespace corner
