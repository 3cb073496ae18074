// What people do when nothing is the matter, or nearly nothing.
#include "corner/sim/doors.h"
#include "corner/sim/people/activities.h"
#include "corner/sim/props.h"
#include "corner/sim/raccoon.h"

namespace corner {
namespace {

constexpr int kUnloadTicks = core::ticks(1);

void unloadAt(const Agent& agent, const Stop& stop) {
  Evening& evening = agent.evening;
  Raccoon& raccoon = evening.state.raccoon;
  const vec2 doorstep = evening.state.props[stop.pushes].position + core::forward(agent.self.heading) * 1.2F;
  unload(evening, stop.pushes, doorstep);
  if (raccoon.mount != stop.pushes) return;
  tumble(evening, doorstep);
  raccoon.deliveredTo = stop.delivers;
  evening.emit(Event::Kind::Delivered, stop.delivers, doorstep, Thing::raccoon());
}

void moveOn(const Agent& agent) {
  agent.self.routineStop = stopTonight(agent, agent.self.routineStop + 1);
  agent.begin(Activity::Routine);
}

}  // namespace

int stopTonight(const Agent& agent, int stop) {
  const int count = static_cast<int>(agent.role.routine.size());
  while (!agent.role.routine[stop % count].evenings.has(agent.evening.state.evening)) ++stop;
  return stop % count;
}

void followRoutine(const Agent& agent) {
  Person& self = agent.self;
  const Stop& stop = agent.role.routine[self.routineStop];
  if (self.listenTicks > 0) return agent.faceToward(self.focus);
  if (self.arrivedTicks >= stop.ticks || self.ticks > stop.ticks + core::ticks(kGiveUpSeconds))
    return moveOn(agent);
  const bool pushes =
      stop.pushes != kNone && agent.evening.state.props[stop.pushes].place != Prop::Place::Away;
  if (pushes && !agent.takeCharge(stop.pushes, agent.role.walk)) return;
  if (self.arrivedTicks == 0 && !agent.walkTo(stop.position, agent.role.walk, 0.25F)) return;
  agent.face(stop.heading);
  if (++self.arrivedTicks < kUnloadTicks) return;
  if (self.arrivedTicks == kUnloadTicks && pushes && stop.delivers != kNone) unloadAt(agent, stop);
  if (stop.sleeps) agent.begin(Activity::Sleep);
}

void sleep(const Agent& agent) {
  if (agent.self.ticks >= agent.role.routine[agent.self.routineStop].ticks) moveOn(agent);
}

void investigate(const Agent& agent) {
  Person& self = agent.self;
  if (self.arrivedTicks == 0 && !agent.walkTo(self.focus, agent.brisk(), 0.3F)) return;
  // A look one way, and a look the other.
  agent.face(++self.arrivedTicks < core::ticks(2.5F) ? 0.9F : -0.6F);
  if (self.arrivedTicks > core::ticks(5)) agent.begin(Activity::Puzzled);
}

// In the end they remember the key under the mat.
void batterDoor(const Agent& agent) {
  Evening& evening = agent.evening;
  const int door = doorShutOn(evening, agent.index);
  if (door == kNone) return agent.begin(Activity::Routine);
  agent.self.focus = evening.rules.doors[door].middle();
  if (agent.walkTo(agent.self.focus, agent.role.run, kArmsLength)) agent.faceToward(agent.self.focus);
  if (agent.after(14)) holdOpen(evening.state.doors[door], core::ticks(4));
}

}  // namespace corner
