// Chasing stops dead at the line, and a raccoon that is caught becomes somebody else's problem.
#include "corner/sim/people/activities.h"
#include "corner/sim/people/people.h"
#include "corner/sim/props.h"
#include "corner/sim/raccoon.h"

namespace corner {
namespace {

constexpr float kGrab = 0.8F;
// A raccoon that keeps running can brush past somebody.
constexpr int kLungeTicks = core::ticks(0.3F);

void toppleBinsInPassing(const Agent& agent) {
  Evening& evening = agent.evening;
  for (int index = 0; index < evening.state.props.size() && agent.self.speed > 2.5F; ++index) {
    Prop& bin = evening.state.props[index];
    const vec2 toBin = bin.position - agent.self.position;
    if (!evening.rules.props[index].is(Tag::Bin) || bin.toppled || glm::length(toBin) > 1.2F) continue;
    bin.toppled = true;
    bin.heading = core::headingOf(toBin);
    evening.emit(Event::Kind::Toppled, index, bin.position, agent.thing());
    if (evening.state.raccoon.mode == Raccoon::Mode::InBin) tumble(evening, bin.position + toBin * 2.0F);
    return startle(evening, agent.index, bin.position);
  }
}

void grab(const Agent& agent) {
  Evening& evening = agent.evening;
  Raccoon& raccoon = evening.state.raccoon;
  dismount(evening, raccoon.position);
  putDown(evening, raccoon.carried, raccoon.position);
  putDown(evening, raccoon.worn, raccoon.position);
  agent.begin(Activity::Evict);
  raccoon.become(Raccoon::Mode::Held);
  raccoon.holder = agent.index;
  ++evening.state.timesCaught;
  const Exit exit = evening.ground.exitFrom(raccoon.position);
  agent.self.focus = exit.inside;
  agent.self.target = exit.outside;
  evening.emit(Event::Kind::Caught, kNone, raccoon.position, agent.thing());
}

}  // namespace

void chase(const Agent& agent) {
  Person& self = agent.self;
  const Raccoon& raccoon = agent.evening.state.raccoon;
  if (self.unseenTicks == 0) {
    self.focus = raccoon.position;
    const bool inReach = agent.onTurf(raccoon.position) && agent.distanceTo(raccoon.position) < kGrab;
    self.arrivedTicks = inReach ? self.arrivedTicks + 1 : 0;
    if (self.arrivedTicks > kLungeTicks) return grab(agent);
  } else if (self.unseenTicks > core::ticks(2.5F) && agent.after(1)) {
    return agent.begin(Activity::Puzzled);
  }
  const vec2 before = self.position;
  agent.walkTo(self.focus, agent.role.run, 0.3F);
  const vec2 brink = self.position + core::normalizedOr(self.position - before, vec2(0)) * 0.2F;
  const bool leaving = !agent.onTurf(self.position) || (!agent.onTurf(brink) && !agent.onTurf(self.focus));
  if (agent.onTurf(before) && leaving) {
    self.position = before;
    makeNoise(agent.evening, self.focus);
    return agent.begin(Activity::Balk);
  }
  if (!agent.onTurf(self.position) && !agent.onTurf(self.focus)) return agent.begin(Activity::Puzzled);
  toppleBinsInPassing(agent);
}

void balk(const Agent& agent) {
  const bool inView = agent.self.unseenTicks == 0;
  if (inView) agent.self.focus = agent.evening.state.raccoon.position;
  agent.faceToward(agent.self.focus);
  if (agent.after(1.2F) && inView && agent.onTurf(agent.self.focus)) return agent.begin(Activity::Chase);
  if (agent.after(3.2F)) agent.begin(Activity::Routine);
}

void evict(const Agent& agent) {
  Person& self = agent.self;
  const bool there =
      self.arrivedTicks > 0 || (agent.after(0.7F) && agent.walkTo(self.focus, agent.role.run, 0.3F));
  if (!there && !agent.after(8)) return;
  agent.faceToward(self.target);
  if (++self.arrivedTicks < core::ticks(0.5F)) return;
  tumble(agent.evening, self.target);
  self.focus = self.target;
  agent.begin(Activity::Routine);
}

}  // namespace corner
