// Officials at one mess point at each other and notice nothing. Each newcomer starts the clock again.
#include "corner/sim/people/activities.h"
#include "corner/sim/people/people.h"

namespace corner {
namespace {

constexpr float kAtTheMess = 3.2F;
constexpr float kElbowRoom = 1.5F;

bool isArguingOver(const Person& person, vec2 mess) {
  return person.activity == Activity::Argue && glm::distance(person.focus, mess) < kOneMess;
}

int sidesOver(const State& state, vec2 mess) {
  return static_cast<int>(
      std::ranges::count_if(state.people, [&](const Person& person) { return isArguingOver(person, mess); }));
}

bool isAtMess(const Agent& agent) {
  switch (agent.self.activity) {
    case Activity::Fetch:
    case Activity::Stoop:
    case Activity::Chase:
    case Activity::Balk:
    case Activity::Answer:
    case Activity::Wait:
      return agent.is(Trait::Official) && agent.self.truceTicks == 0 &&
             agent.distanceTo(agent.self.focus) < kAtTheMess;
    default:
      return false;
  }
}

void join(const Agent& agent, int rival) {
  Evening& evening = agent.evening;
  // Whoever's business it really is gets on with it afterwards.
  if (agent.self.summons && !handlesSummons(agent)) agent.self.summons = {};
  agent.begin(Activity::Argue);
  agent.self.rival = rival;
  for (Person& person : evening.state.people) {
    if (isArguingOver(person, agent.self.focus)) person.ticks = 0;
  }
}

}  // namespace

void startArguments(Evening& evening) {
  State& state = evening.state;
  for (int index = 0; index < state.people.size(); ++index) {
    const Agent agent(evening, index);
    for (int rival = 0; rival < state.people.size() && isAtMess(agent); ++rival) {
      const Agent other(evening, rival);
      if (rival == index || glm::distance(agent.self.focus, other.self.focus) >= kOneMess) continue;
      if (isAtMess(other)) {
        join(other, index);
        ++state.arguments;
      }
      if (other.self.activity != Activity::Argue) continue;
      agent.self.focus = other.self.focus;
      join(agent, rival);
      evening.emit(Event::Kind::Quarrelled, sidesOver(state, agent.self.focus), agent.self.focus,
                   agent.thing());
    }
  }
}

void argue(const Agent& agent) {
  const State& state = agent.evening.state;
  const Rules& rules = agent.evening.rules;
  Person& self = agent.self;
  self.truceTicks = rules.truceTicks;
  if (self.ticks >= rules.argumentTicks || sidesOver(state, self.focus) < 2 || state.act != Act::Play)
    return agent.begin(Activity::Routine);
  // With more than two sides, the blame goes round.
  if (self.ticks % core::ticks(2.5F) == 0 || !isArguingOver(state.people[self.rival], self.focus)) {
    do {
      self.rival = (self.rival + 1) % state.people.size();
    } while (self.rival == agent.index || !isArguingOver(state.people[self.rival], self.focus));
  }
  // They close in on the mess, but not on each other or on anything with teeth.
  const auto crowds = [&](const Person& other) {
    return &other != &self && agent.distanceTo(other.position) < kElbowRoom;
  };
  const auto lurks = [&](int other) {
    return agent.fears(other) && agent.distanceTo(state.people[other].position) < kAtTheMess;
  };
  bool stays = agent.after(3) || std::ranges::any_of(state.people, crowds);
  for (int other = 0; other < state.people.size(); ++other) stays = stays || lurks(other);
  if (stays || agent.walkTo(self.focus, agent.brisk(), 1.6F))
    agent.faceToward(state.people[self.rival].position);
}

int biggestArgument(const State& state) {
  int most = 0;
  for (const Person& person : state.people) {
    if (person.activity == Activity::Argue) most = glm::max(most, sidesOver(state, person.focus));
  }
  return most;
}

}  // namespace corner
