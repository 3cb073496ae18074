// What people notice, and the frights and soakings that come before everything else.
#include "corner/sim/people/activities.h"
#include "corner/sim/people/people.h"
#include "corner/sim/props.h"
#include "corner/sim/raccoon.h"

namespace corner {
namespace {

constexpr int kWetTicks = core::ticks(20);
constexpr int kForgetTicks = core::ticks(8);
constexpr int kHoseTicks = core::ticks(3.5F);
constexpr float kGuardRadius = 6;
constexpr float kTooClose = 1.8F;
constexpr float kLookAgain = 4;

// Where the water is coming from, if any is falling on them.
std::optional<vec2> sprayOn(const Agent& agent) {
  const Evening& evening = agent.evening;
  if (evening.state.sprayTicks > 0 && agent.distanceTo(evening.rules.sprinkler) < evening.rules.sprayRadius)
    return evening.rules.sprinkler;
  for (int index = 0; index < evening.state.people.size(); ++index) {
    const Person& other = evening.state.people[index];
    if (index != agent.index && other.hoseTicks > 0 &&
        agent.distanceTo(other.position) < evening.rules.cast[index].hose)
      return other.position;
  }
  if (agent.self.swimming) return agent.self.position + core::forward(agent.self.heading);
  return std::nullopt;
}

void feelWater(const Agent& agent) {
  Person& self = agent.self;
  const std::optional<vec2> source = sprayOn(agent);
  if (!source || self.wetTicks > 0) return;
  self.wetTicks = kWetTicks;
  agent.begin(Activity::Soaked);
  self.focus = *source;
  putDown(agent.evening, self.wearing, self.position + core::forward(self.heading + 0.7F) * 1.8F);
  agent.evening.emit(Event::Kind::Soaked, kNone, self.position, agent.thing());
}

void fearTeeth(const Agent& agent) {
  const Evening& evening = agent.evening;
  if (agent.priority() == Priority::Reaction) return;
  for (int index = 0; index < evening.state.people.size(); ++index) {
    const Person& other = evening.state.people[index];
    if (!agent.fears(index) || agent.distanceTo(other.position) > kTooClose) continue;
    // Whatever they were called to, it is not worth that.
    if (glm::distance(agent.self.summons.spot, other.position) < kTooClose) agent.self.summons = {};
    agent.begin(Activity::Flee);
    agent.self.focus = other.position;
  }
}

void runFromFocus(const Agent& agent, float distance) {
  const vec2 away = core::normalizedOr(agent.self.position - agent.self.focus, vec2(1, 0));
  if (agent.self.arrivedTicks++ == 0)
    agent.self.target = agent.evening.ground.standable(agent.self.focus + away * distance);
  agent.walkTo(agent.self.target, agent.role.run, 0.4F);
}

}  // namespace

void perceive(const Agent& agent) {
  Person& self = agent.self;
  const State& state = agent.evening.state;
  self.swimming = agent.evening.ground.isWater(self.position);
  fearTeeth(agent);
  if (agent.is(Trait::Animal)) return;
  for (const Event& event : state.events) {
    if (event.kind == Event::Kind::Wore) self.sawDressing = state.act == Act::Play && agent.sees(event.where);
  }
  self.unseenTicks = agent.seesRaccoon() ? 0 : self.unseenTicks + 1;
  if (state.raccoon.worn == kNone || self.unseenTicks > kForgetTicks) self.sawDressing = false;
  feelWater(agent);
}

void makeNoise(Evening& evening, vec2 where) {
  for (int index = 0; index < evening.state.people.size(); ++index) {
    const Agent agent(evening, index);
    Person& self = agent.self;
    if (!self.about() || self.activity != Activity::Routine ||
        agent.distanceTo(where) > evening.rules.raccoon.chitterCarries)
      continue;
    self.focus = where;
    if (agent.is(Trait::Nosy) && agent.onTurf(where)) {
      agent.begin(Activity::Investigate);
    } else {
      self.listenTicks = core::ticks(2);
    }
  }
}

void hearChitter(Evening& evening, vec2 where) {
  State& state = evening.state;
  if (state.raccoon.height > 2 || state.act == Act::Charge || (state.act > Act::Play && !state.stayedOut))
    return;
  for (Prop& prop : state.props) {
    if (glm::distance(prop.position, where) > kLookAgain || !prop.reported) continue;
    prop.reported = false;
    prop.awayTicks = 0;
  }
  for (int index = 0; index < state.people.size(); ++index) {
    const Agent agent(evening, index);
    const bool unawares =
        agent.priority() < Priority::Committed && (agent.is(Trait::Animal) || !agent.seesRaccoon());
    if (agent.self.about() && unawares && agent.distanceTo(where) < evening.rules.raccoon.chitterStartles &&
        evening.ground.inSight(agent.self.position, where)) {
      startle(evening, index, where);
    }
  }
  makeNoise(evening, where);
}

void startle(Evening& evening, int person, vec2 cause) {
  const Agent agent(evening, person);
  agent.begin(agent.is(Trait::Scary) ? Activity::Snap : Activity::Startled);
  agent.self.focus = cause;
  if (agent.role.hose > 0) agent.self.hoseTicks = kHoseTicks;
}

bool isGuarded(const Evening& evening, int prop) {
  const PropKind& kind = evening.rules.props[prop];
  if (!kind.is(Tag::Guarded) || evening.state.props[prop].place != Prop::Place::Home) return false;
  const Person& owner = evening.state.people[kind.owner];
  const bool attentive =
      priorityOf(owner.activity) < Priority::Committed || owner.activity == Activity::Startled;
  return owner.about() && attentive && glm::distance(owner.position, kind.home) < kGuardRadius;
}

void shoo(Evening& evening, int prop) {
  const Agent owner(evening, evening.rules.props[prop].owner);
  const vec2 raccoon = evening.state.raccoon.position;
  evening.emit(Event::Kind::Shooed, prop, raccoon, owner.thing());
  tumble(evening,
         raccoon + core::normalizedOr(raccoon - evening.state.props[prop].position, vec2(0, 1)) * 1.8F);
  if (owner.priority() > Priority::Tidy || evening.state.act != Act::Play) return;
  owner.self.focus = raccoon;
  owner.begin(Activity::Balk);
}

bool canBeDressed(const Evening& evening, int person) {
  const Person& self = evening.state.people[person];
  const Priority priority = priorityOf(self.activity);
  const bool absorbed = self.activity == Activity::Sleep || self.activity == Activity::Admire ||
                        priority >= Priority::Committed;
  const bool looking = priority == Priority::Chase || isFacing(self, evening.state.raccoon.position);
  return self.about() && self.vehicle == kNone && self.activity != Activity::Snap && (absorbed || !looking);
}

void recoil(const Agent& agent) {
  if (agent.self.hoseTicks == 0) agent.pause(1.5F, Activity::Routine);
}

void dryOff(const Agent& agent) {
  if (agent.after(1.7F)) runFromFocus(agent, agent.evening.rules.sprayRadius + 1.5F);
  if (agent.after(4)) agent.begin(Activity::Routine);
}

void flee(const Agent& agent) {
  runFromFocus(agent, 6);
  if (agent.after(2.2F)) agent.begin(Activity::Routine);
}

}  // namespace corner
