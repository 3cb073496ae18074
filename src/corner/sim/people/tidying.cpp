// People take their own things home, and shove other people's over the nearest line.
#include "corner/sim/people/activities.h"
#include "corner/sim/people/people.h"
#include "corner/sim/props.h"

namespace corner {
namespace {

using Place = Prop::Place;

// A thing must lie this long to count as mess, and a disguise must keep still for longer.
constexpr int kMessTicks = core::ticks(3);
constexpr int kPosingTicks = core::ticks(7);
// Within this, the pole's own ground is the nearest line.
constexpr float kNearThePole = 5.5F;

bool somebodyIsComingFor(const State& state, int prop) {
  return std::ranges::any_of(
      state.people, [&](const Person& person) { return person.summons.subject == Thing::prop(prop); });
}

bool isMess(const Agent& agent, int index) {
  const State& state = agent.evening.state;
  const Prop& prop = state.props[index];
  const PropKind& kind = agent.evening.rules.props[index];
  const bool theirs = kind.owner == agent.index;
  if (prop.toppled) return theirs && agent.self.arrivedTicks > core::ticks(4) && state.raccoon.mount != index;
  if (kind.is(Tag::Tap)) return state.sprayTicks > 0 && agent.self.wetTicks > 0;
  if (kind.is(Tag::Fixed)) return false;
  if (prop.place == Place::Worn) {
    // A disguise that keeps still is one more thing left lying about. A hat is taken for a person.
    const bool person =
        kind.label == kNone || agent.evening.rules.labels[kind.label].response == Response::None;
    if (person || !agent.fooled() || state.raccoon.mode != Raccoon::Mode::Free || state.raccoon.onRoof ||
        state.raccoon.stillTicks < kPosingTicks || somebodyIsComingFor(state, index)) {
      return false;
    }
  } else if (prop.place != Place::Loose || prop.looseTicks < kMessTicks) {
    return false;
  } else if (theirs && kind.is(Tag::Hat)) {
    return agent.self.wearing == kNone && prop.looseTicks > kMessTicks * 3;
  } else if (theirs && agent.is(Trait::Official) && prop.awayTicks > kLostTicks) {
    return true;
  }
  return agent.sees(prop.position) && agent.onTurf(prop.position);
}

// They never send a thing back where it has already been, if they can help it.
Exit exitFor(const Agent& agent, int prop) {
  const Evening& evening = agent.evening;
  const vec2 from = evening.state.props[prop].position;
  if (const int pole = gathererNear(evening, from, kNearThePole);
      pole != kNone && hasRoomFor(evening, pole, prop)) {
    const vec2 foot = evening.state.props[pole].position;
    return {foot + core::limited(from - foot, 2.5F), foot};
  }
  Set<int> avoiding = evening.state.props[prop].toured;
  for (int turf = 0; turf < std::ssize(evening.rules.turfs); ++turf) {
    const int owner = evening.rules.turfs[turf].owner;
    if (owner == kNone || !evening.rules.cast[owner].traits.has(Trait::Official)) avoiding.add(turf);
  }
  return evening.ground.exitFrom(from, avoiding);
}

}  // namespace

int findMess(const Agent& agent) {
  for (int prop = 0; prop < agent.evening.state.props.size(); ++prop) {
    if (isMess(agent, prop)) return prop;
  }
  return kNone;
}

bool errandStands(const Agent& agent, float slack) {
  const State& state = agent.evening.state;
  const Prop& prop = state.props[agent.self.errand];
  const PropKind& kind = agent.evening.rules.props[agent.self.errand];
  if (kind.is(Tag::Fixed)) return kind.is(Tag::Tap) ? state.sprayTicks > 0 : prop.toppled;
  const bool worn = prop.place == Place::Worn && state.raccoon.inTheOpen();
  const bool lying =
      prop.place == Place::Loose || (prop.place == Place::On && !isHung(agent.evening, agent.self.errand));
  return (worn || lying) && glm::distance(prop.position, agent.self.focus) < slack;
}

void fetch(const Agent& agent) {
  if (!errandStands(agent, 1)) return agent.begin(Activity::Puzzled);
  if (agent.walkTo(agent.self.focus, agent.brisk(), kArmsLength)) agent.begin(Activity::Stoop);
}

void pickUp(const Agent& agent) {
  hand(agent.evening, agent.self.errand, Place::Held, agent.thing());
  agent.self.holding = agent.self.errand;
}

void stoop(const Agent& agent) {
  Evening& evening = agent.evening;
  Person& self = agent.self;
  const PropKind& kind = evening.rules.props[self.errand];
  Prop& prop = evening.state.props[self.errand];
  agent.faceToward(self.focus);
  if (!agent.after(0.8F)) return;
  if (!errandStands(agent, 1)) return agent.begin(Activity::Puzzled);
  if (kind.is(Tag::Fixed)) {
    if (kind.is(Tag::Tap)) evening.state.sprayTicks = 0;
    prop.toppled = false;
    prop.heading = kind.heading;
    return agent.begin(Activity::Routine);
  }
  if (prop.place == Place::Worn) {
    putDown(evening, self.errand, self.focus + core::rightOf(core::forward(self.heading)) * 1.2F);
    return startle(evening, agent.index, self.focus);
  }
  if (agent.role.hat == self.errand) {
    sendHome(evening, self.errand);
    return agent.begin(Activity::Routine);
  }
  const Exit exit = kind.owner == agent.index ? Exit{kind.home, kind.home} : exitFor(agent, self.errand);
  pickUp(agent);
  self.focus = exit.inside;
  self.target = exit.outside;
  agent.begin(Activity::PutAway);
}

void putAway(const Agent& agent) {
  Person& self = agent.self;
  const PropKind& kind = agent.evening.rules.props[self.holding];
  const bool theirs = kind.owner == agent.index;
  // What floats is tossed in from the side.
  if (!agent.walkTo(self.focus, agent.brisk(), !theirs ? 0.3F : kind.is(Tag::Floats) ? 3 : kArmsLength))
    return;
  if (theirs) sendHome(agent.evening, self.holding);
  agent.begin(theirs ? Activity::Routine : Activity::Shove);
}

void shove(const Agent& agent) {
  Evening& evening = agent.evening;
  Person& self = agent.self;
  agent.faceToward(self.target);
  if (const int prop = self.holding; prop != kNone && agent.after(0.5F)) {
    putDown(evening, prop, self.target);
    Prop& thrown = evening.state.props[prop];
    const int turf = evening.ground.turfAt(thrown.position);
    evening.emit(Event::Kind::Thrown, prop, thrown.position, agent.thing());
    // It lands with a thud, which turns the neighbour's head the first time.
    if (!thrown.toured.has(turf) && !isHung(evening, prop)) makeNoise(evening, thrown.position);
    thrown.toured.add(turf);
  }
  if (agent.after(1.4F)) agent.begin(Activity::Routine);
}

}  // namespace corner
