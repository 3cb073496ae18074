// Animals follow what they love wherever it goes, until they tire of looking at it.
#include "corner/sim/people/activities.h"
#include "corner/sim/people/people.h"
#include "corner/sim/props.h"
#include "corner/sim/raccoon.h"

namespace corner {
namespace {

using Place = Prop::Place;

// Something that has not been disturbed only catches the eye from this close.
constexpr float kUnderTheirNose = 3.5F;
constexpr float kOutOfReach = 24;
constexpr int kBoredTicks = core::ticks(20);
constexpr int kPeckTicks = core::ticks(1.5F);
constexpr float kJaws = 2.4F;

int findBeloved(const Agent& agent, Tag tag, bool undisturbed) {
  const Evening& evening = agent.evening;
  for (int index = 0; index < evening.state.props.size(); ++index) {
    const Prop& prop = evening.state.props[index];
    if (!evening.rules.props[index].is(tag) || prop.place == Place::Away ||
        (prop.place == Place::Home) != undisturbed)
      continue;
    const bool old = prop.awayTicks > kLostTicks && !undisturbed;
    if (!old && prop.host != agent.thing() && prop.height < 2 &&
        agent.distanceTo(prop.position) < (undisturbed ? kUnderTheirNose : agent.role.sight)) {
      return index;
    }
  }
  return kNone;
}

void knockThingsDown(const Agent& agent) {
  Evening& evening = agent.evening;
  for (int index = 0; index < evening.state.props.size(); ++index) {
    const Prop& prop = evening.state.props[index];
    if (evening.rules.props[index].is(Tag::Teeters) && prop.place == Place::Home &&
        agent.distanceTo(prop.position) < 0.8F)
      putOn(evening, index, agent.thing());
  }
}

// Asleep, it only wakes for something that runs past its nose.
bool isProvoked(const Agent& agent) {
  const Raccoon& raccoon = agent.evening.state.raccoon;
  if (!raccoon.inTheOpen() || !isFacing(agent.self, raccoon.position)) return false;
  if (agent.priority() == Priority::Tidy && agent.evening.state.props[agent.self.errand].withRaccoon())
    return false;
  if (agent.self.activity != Activity::Sleep) return agent.distanceTo(raccoon.position) < 1.2F;
  return agent.distanceTo(raccoon.position) < kJaws - 0.4F && glm::length(raccoon.velocity) > 2.5F;
}

float shyOf(const Agent& agent, const Prop& prop) {
  return agent.evening.ground.isWater(prop.position) && prop.place != Place::Held ? 0.9F : agent.role.shy;
}

bool hasGone(const Agent& agent, const Prop& prop) {
  return prop.place == Place::Away || prop.host == agent.thing() || prop.height > 2 ||
         agent.distanceTo(prop.position) > kOutOfReach;
}

void loseInterest(const Agent& agent) {
  agent.self.boredTicks = kBoredTicks;
  agent.begin(Activity::Routine);
}

}  // namespace

void noticeAsAnimal(const Agent& agent) {
  Person& self = agent.self;
  if (agent.priority() == Priority::Reaction) return;
  if (agent.is(Trait::Scary)) {
    knockThingsDown(agent);
    if (isProvoked(agent)) return startle(agent.evening, agent.index, agent.evening.state.raccoon.position);
  }
  if (!agent.role.loves || self.ticks % 10 != 0) return;
  const bool idle = agent.priority() == Priority::Routine;
  const bool disturbed = !idle && agent.evening.state.props[self.errand].place != Place::Home;
  // Something new turns the head of one that already has something to look at.
  int beloved =
      (idle && self.boredTicks == 0) || disturbed ? findBeloved(agent, *agent.role.loves, true) : kNone;
  if (beloved == kNone && idle) beloved = findBeloved(agent, *agent.role.loves, false);
  // Boredom is no match for a raccoon waving the thing about.
  if (beloved == kNone || (idle && self.boredTicks > 0 && !agent.evening.state.props[beloved].withRaccoon()))
    return;
  self.errand = beloved;
  agent.begin(Activity::Follow);
}

void follow(const Agent& agent) {
  const Prop& prop = agent.evening.state.props[agent.self.errand];
  agent.self.focus = prop.position;
  if (hasGone(agent, prop) || (agent.after(kGiveUpSeconds) && !prop.withRaccoon()))
    return loseInterest(agent);
  if (agent.walkTo(prop.position, agent.role.run, shyOf(agent, prop))) agent.begin(Activity::Admire);
}

void admire(const Agent& agent) {
  Evening& evening = agent.evening;
  Person& self = agent.self;
  const Prop& prop = evening.state.props[self.errand];
  self.focus = prop.position;
  agent.faceToward(prop.position);
  if (hasGone(agent, prop) || agent.after(35)) return loseInterest(agent);
  if (agent.distanceTo(prop.position) > shyOf(agent, prop) + 0.7F && self.ticks > 20)
    return agent.begin(Activity::Follow);
  if (!agent.is(Trait::Pecks) || self.ticks % kPeckTicks != kPeckTicks - 1) return;
  evening.emit(Event::Kind::Pecked, self.errand, prop.position, agent.thing());
  if (prop.place == Place::Home) putDown(evening, self.errand, glm::mix(prop.position, self.position, 0.3F));
  // Not every peck, or nobody in earshot would ever get anything done.
  if (self.ticks % (kPeckTicks * 6) < kPeckTicks) makeNoise(evening, prop.position);
}

void snap(const Agent& agent) {
  const Raccoon& raccoon = agent.evening.state.raccoon;
  if (agent.self.ticks == core::ticks(0.35F) && raccoon.inTheOpen() &&
      agent.distanceTo(raccoon.position) < kJaws) {
    const vec2 away = core::normalizedOr(raccoon.position - agent.self.position, vec2(0, 1));
    tumble(agent.evening, raccoon.position + away * 2.5F);
  }
  agent.pause(1.3F, Activity::Routine);
}

}  // namespace corner
