#include "corner/sim/officials.h"

#include "corner/sim/agent.h"

namespace corner {
namespace {

constexpr int kWetTicks = core::ticks(14);
constexpr int kForgetTicks = core::ticks(8);
// A thing must lie this long to count as mess, and this long for its owner to go looking.
constexpr int kMessTicks = core::ticks(4);
constexpr int kLostTicks = core::ticks(40);
constexpr float kOneMess = 3;
constexpr float kArguingDistance = 3.4F;

void startArgument(const Agent& agent, int rival) {
  agent.begin(Activity::Argue);
  agent.self.rival = rival;
  agent.self.summons = {};
}

void shedHat(const Agent& agent) {
  const Rules& rules = agent.evening.rules;
  for (int prop = 0; prop < std::ssize(rules.props); ++prop) {
    const PropKind& kind = rules.props[prop];
    if (!kind.hat || kind.owner != agent.index || agent.evening.state.props[prop].place != Prop::Place::Home)
      continue;
    agent.evening.putDown(prop, agent.self.position + core::forward(agent.self.heading + 0.7F) * 1.8F);
  }
}

void feelSpray(const Agent& agent) {
  const Rules& rules = agent.evening.rules;
  const bool sprayed = agent.evening.state.sprayTicks > 0 &&
                       glm::distance(agent.self.position, rules.sprinkler) < rules.sprayRadius;
  if (!sprayed || agent.self.wetTicks > 0) return;
  agent.self.wetTicks = kWetTicks;
  agent.begin(Activity::Soaked);
  shedHat(agent);
}

void hearChitter(const Agent& agent, vec2 where) {
  const bool unawares = !agent.seesRaccoon() && agent.priority() < Priority::Committed;
  if (!unawares || glm::distance(agent.self.position, where) > agent.evening.rules.raccoon.chitterStartles)
    return;
  agent.begin(Activity::Startled);
  agent.self.focus = where;
}

void perceive(const Agent& agent) {
  Official& self = agent.self;
  State& state = agent.evening.state;
  // A reaction can add events, so these are read by number.
  for (int index = 0; index < state.events.size(); ++index) {  // NOLINT(modernize-loop-convert)
    const Event event = state.events[index];
    if (event.kind == Event::Kind::Chittered) hearChitter(agent, event.where);
    if (event.kind == Event::Kind::Wore)
      self.sawDressing = self.activity != Activity::Argue && agent.sees(event.where);
  }
  self.unseenTicks = agent.seesRaccoon() ? 0 : self.unseenTicks + 1;
  if (state.raccoon.worn == kNone || self.unseenTicks > kForgetTicks) self.sawDressing = false;
  feelSpray(agent);
}

bool isMess(const Agent& agent, int index) {
  const State& state = agent.evening.state;
  const Prop& prop = state.props[index];
  const PropKind& kind = agent.evening.rules.props[index];
  const bool theirs = kind.owner == agent.index;
  if (theirs && prop.looseTicks > (kind.hat ? kMessTicks * 2 : kLostTicks)) return true;
  // A disguise that keeps still is one more thing left lying about. A hat is taken for a person.
  const bool posing = prop.place == Prop::Place::Worn && !kind.hat && agent.fooled() &&
                      state.raccoon.mode == Raccoon::Mode::Free && state.raccoon.stillTicks > kMessTicks;
  return (posing || prop.looseTicks > kMessTicks) && agent.onTurf(prop.position) && agent.sees(prop.position);
}

int findMess(const Agent& agent) {
  const Evening& evening = agent.evening;
  for (int prop = 0; prop < evening.state.props.size(); ++prop) {
    if (isMess(agent, prop)) return prop;
  }
  const bool binIsTheirs = evening.state.binDown && agent.onTurf(evening.rules.bin);
  return binIsTheirs && agent.self.arrivedTicks > core::ticks(2) ? kBin : kNone;
}

void choose(const Agent& agent) {
  Official& self = agent.self;
  const vec2 raccoon = agent.evening.state.raccoon.position;
  const Priority now = agent.priority();
  if (now < Priority::Summons && self.summons.label != kNone) {
    self.focus = self.summons.spot;
    agent.begin(Activity::Answer);
  } else if (now < Priority::Chase && self.unseenTicks == 0 && agent.onTurf(raccoon)) {
    self.focus = raccoon;
    agent.begin(Activity::Alert);
  } else if (self.activity == Activity::Routine && agent.after(1)) {
    self.errand = findMess(agent);
    if (self.errand == kNone) return;
    self.focus = agent.evening.positionOf(self.errand);
    agent.begin(Activity::Fetch);
  }
}

bool isAtMess(const Official& official) {
  const Priority priority = priorityOf(official.activity);
  return priority >= Priority::Tidy && priority <= Priority::Summons && official.activity != Activity::Halt &&
         official.activity != Activity::PutAway && official.truceTicks == 0;
}

void startArguments(Evening& evening) {
  const auto& officials = evening.state.officials;
  for (int a = 0; a < officials.size(); ++a) {
    for (int b = a + 1; b < officials.size(); ++b) {
      if (!isAtMess(officials[a]) || !isAtMess(officials[b]) ||
          glm::distance(officials[a].focus, officials[b].focus) > kOneMess ||
          glm::distance(officials[a].position, officials[b].position) > kArguingDistance) {
        continue;
      }
      startArgument({evening, a}, b);
      startArgument({evening, b}, a);
      ++evening.state.arguments;
    }
  }
}

void call(const Agent& agent, const Summons& summons) {
  Official& self = agent.self;
  const Ground& ground = agent.evening.ground;
  const bool hunting = agent.priority() == Priority::Chase || self.activity == Activity::Evict;
  const bool alreadyOnIt = self.activity == Activity::Argue && glm::distance(self.focus, summons.spot) < 1;
  if (alreadyOnIt || (hunting && summons.subject == kRaccoon)) return;
  const bool sameJob =
      self.summons.label == summons.label && ground.turfAt(self.summons.spot) == ground.turfAt(summons.spot);
  if (sameJob && self.activity != Activity::Answer) return;
  self.summons = summons;
  if (!sameJob && agent.priority() == Priority::Summons) agent.begin(Activity::Answer);
}

}  // namespace

void startOfficials(Evening& evening) {
  auto& officials = evening.state.officials;
  for (const Role& role : evening.rules.cast) officials.push({evening.ground.standable(role.start)});
  // The evening opens on the first two, already at odds over the pole.
  for (int index = 0; index < 2 && officials.size() >= 2; ++index) {
    startArgument({evening, index}, 1 - index);
    officials[index].heading = core::headingOf(officials[1 - index].position - officials[index].position);
  }
}

void summon(Evening& evening, const Summons& summons) {
  const Label& label = evening.rules.labels[summons.label];
  if (label.response == Response::None) return;
  const int owner = evening.rules.turfs[evening.ground.turfAt(summons.spot)].owner;
  if (label.handler != kNone) call({evening, label.handler}, summons);
  if (owner != kNone && owner != label.handler) call({evening, owner}, summons);
}

void tickOfficials(Evening& evening) {
  for (const Event& event : evening.state.events) {
    if (event.kind == Event::Kind::Chittered) turnHeads(evening, event.where);
  }
  for (int index = 0; index < evening.state.officials.size(); ++index) {
    const Agent agent(evening, index);
    Official& self = agent.self;
    for (int* countdown : {&self.listenTicks, &self.wetTicks, &self.truceTicks})
      *countdown = glm::max(*countdown - 1, 0);
    perceive(agent);
    choose(agent);
    ++self.ticks;
    const vec2 before = self.position;
    act(agent);
    if (self.position == before) self.speed = 0;
  }
  startArguments(evening);
}

}  // namespace corner
