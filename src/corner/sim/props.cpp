#include "corner/sim/props.h"

namespace corner {
namespace {

using Place = Prop::Place;

constexpr float kGatherRadius = 1.35F;
constexpr float kPushedAhead = 0.85F;
constexpr float kRaisePerTick = 1.0F / core::ticks(4);
constexpr int kRaisedTicks = core::ticks(7);
constexpr int kDigestTicks = core::ticks(20);
constexpr float kOutOfSight = 12;

bool isOn(const Prop& prop, Thing host) { return prop.place == Place::On && prop.host == host; }

int countOn(const State& state, Thing host) {
  return static_cast<int>(
      std::ranges::count_if(state.props, [&](const Prop& prop) { return isOn(prop, host); }));
}

int firstFreeSlot(const State& state, Thing host) {
  int slot = 0;
  while (std::ranges::any_of(state.props,
                             [&](const Prop& prop) { return isOn(prop, host) && prop.slot == slot; }))
    ++slot;
  return slot;
}

void follow(Evening& evening, int index) {
  const State& state = evening.state;
  Prop& prop = evening.state.props[index];
  const PropKind& kind = evening.rules.props[index];
  const int wearer = prop.place == Place::Home && kind.is(Tag::Hat) ? kind.owner : prop.host.asPerson();
  if (prop.withRaccoon()) {
    prop.position = state.raccoon.position;
    prop.height = prop.place == Place::Ridden ? 0 : state.raccoon.height;
    prop.heading = state.raccoon.heading;
  } else if (wearer != kNone) {
    const Person& person = state.people[wearer];
    const bool pushed = person.vehicle == index && evening.rules.cast[wearer].vehicle != index;
    prop.position = pushed ? person.position + core::forward(person.heading) * kPushedAhead : person.position;
    prop.height = prop.place == Place::Held ? 0 : evening.rules.cast[wearer].crown;
    prop.heading = person.heading;
  } else if (prop.place == Place::On) {
    const vec3 seat = seatOf(evening, prop.host.index);
    prop.position = core::flat(seat);
    prop.height = seat.y;
    prop.heading = state.props[prop.host.index].heading;
  }
}

// Up first and across afterwards, so that it clears the wall.
void moveLift(Prop& prop, vec2 home, const Lift& lift) {
  if (prop.raiseTicks > 0) --prop.raiseTicks;
  prop.raised = core::saturate(prop.raised + (prop.raiseTicks > 0 ? kRaisePerTick : -kRaisePerTick));
  const float eased = glm::smoothstep(0.0F, 1.0F, prop.raised);
  prop.position = glm::mix(home, core::flat(lift.top), eased * eased * eased);
  prop.height = lift.top.y * eased;
}

void noteTour(Evening& evening, Prop& prop) {
  const int carrier = prop.place == Place::On ? prop.host.asProp() : kNone;
  if ((carrier == kNone ? prop : evening.state.props[carrier]).place != Place::Held) return;
  const int turf = evening.ground.turfAt(prop.position);
  if (!prop.toured.has(turf)) prop.awayTicks = 0;
  prop.toured.add(turf);
}

// What its owner has not come for goes home by itself: when nobody is looking, or in the end regardless.
void recover(Evening& evening, int index) {
  const Prop& prop = evening.state.props[index];
  const PropKind& kind = evening.rules.props[index];
  if (prop.place == Place::On && !isHung(evening, index) && prop.awayTicks > kLostTicks * 2 &&
      prop.height < 2) {
    return putDown(evening, index, prop.position + core::rightOf(core::forward(prop.heading)));
  }
  const bool unseen = glm::distance(prop.place == Place::Away ? kind.home : prop.position,
                                    evening.state.raccoon.position) > kOutOfSight;
  const bool stray = prop.place == Place::Loose && prop.looseTicks > kLostTicks / 2 &&
                     prop.awayTicks > kLostTicks * (unseen ? 2 : 4);
  const bool digested =
      prop.place == Place::Away && prop.awayTicks > (unseen ? kDigestTicks : kLostTicks * 4);
  const bool parked = kind.is(Tag::Fixed) && glm::distance(prop.position, kind.home) < 2;
  const bool headTaken = kind.is(Tag::Hat) && evening.state.people[kind.owner].wearing != kNone;
  if (!(stray || digested) || parked || headTaken || evening.state.raccoon.mount == index) return;
  evening.emit(Event::Kind::Returned, index, prop.position);
  sendHome(evening, index);
}

}  // namespace

void hand(Evening& evening, int prop, Place place, Thing host) {
  State& state = evening.state;
  if (state.raccoon.carried == prop) state.raccoon.carried = kNone;
  if (state.raccoon.worn == prop) state.raccoon.worn = kNone;
  for (Person& person : state.people) {
    for (int* slot : {&person.holding, &person.wearing, &person.vehicle}) {
      if (*slot == prop) *slot = kNone;
    }
  }
  Prop& self = state.props[prop];
  if (self.withRaccoon() || place == Place::Home) self.awayTicks = 0;
  self.slot = place == Place::On ? firstFreeSlot(state, host) : 0;
  self.place = place;
  self.host = host;
  self.looseTicks = 0;
  self.reported = false;
}

void putOn(Evening& evening, int prop, Thing host) {
  if (const int person = host.asPerson(); person != kNone) {
    Person& wearer = evening.state.people[person];
    putDown(evening, wearer.wearing, wearer.position + core::forward(wearer.heading + 2.2F) * 1.3F);
    const bool theirOwn = evening.rules.cast[person].hat == prop;
    hand(evening, prop, theirOwn ? Place::Home : Place::On, theirOwn ? Thing{} : host);
    wearer.wearing = prop;
  } else {
    hand(evening, prop, Place::On, host);
  }
  follow(evening, prop);
  evening.emit(Event::Kind::PutOn, prop, evening.state.props[prop].position, host);
}

void putDown(Evening& evening, int prop, vec2 where) {
  if (prop == kNone) return;
  const int gatherer = gathererNear(evening, where, kGatherRadius);
  if (gatherer != kNone && hasRoomFor(evening, gatherer, prop))
    return putOn(evening, prop, Thing::prop(gatherer));
  hand(evening, prop, Place::Loose);
  Prop& self = evening.state.props[prop];
  self.position = evening.ground.standable(where);
  self.height = 0;
  evening.emit(Event::Kind::Dropped, prop, self.position);
}

void sendHome(Evening& evening, int prop) {
  const PropKind& kind = evening.rules.props[prop];
  if (kind.is(Tag::Hat)) return putOn(evening, prop, Thing::person(kind.owner));
  hand(evening, prop, Place::Home);
  Prop& self = evening.state.props[prop];
  self.position = kind.home;
  self.height = kind.perch;
  self.heading = kind.heading;
}

void unload(Evening& evening, int host, vec2 where) {
  for (int prop = 0; prop < evening.state.props.size(); ++prop) {
    if (isOn(evening.state.props[prop], Thing::prop(host))) putDown(evening, prop, where);
  }
}

bool hasRoomFor(const Evening& evening, int host, int prop) {
  const PropKind& kind = evening.rules.props[host];
  const PropKind& load = evening.rules.props[prop];
  const bool fits = kind.is(Tag::Fixed) ? !load.is(Tag::Fixed) : load.is(Tag::Small);
  return fits && host != prop && countOn(evening.state, Thing::prop(host)) < kind.room;
}

bool isHung(const Evening& evening, int prop) {
  const int host = evening.state.props[prop].host.asProp();
  return host != kNone && evening.rules.props[host].is(Tag::Gathers);
}

int gathererNear(const Evening& evening, vec2 point, float radius) {
  for (int prop = 0; prop < evening.state.props.size(); ++prop) {
    const Prop& self = evening.state.props[prop];
    if (evening.rules.props[prop].is(Tag::Gathers) && self.place != Place::Away &&
        glm::distance(self.position, point) < radius)
      return prop;
  }
  return kNone;
}

vec3 seatOf(const Evening& evening, int prop) {
  const Prop& self = evening.state.props[prop];
  const vec3 seat = evening.rules.props[prop].seat;
  const vec2 ahead = core::forward(self.heading);
  return core::lifted(self.position + ahead * seat.z - core::rightOf(ahead) * seat.x, self.height + seat.y);
}

void raise(Evening& evening, int lift) { evening.state.props[lift].raiseTicks = kRaisedTicks; }

void startProps(Evening& evening) {
  State& state = evening.state;
  for (const PropKind& kind : evening.rules.props) {
    const bool out =
        kind.evenings.has(state.evening) && (!kind.is(Tag::Hat) || state.people[kind.owner].present);
    const vec2 start = kind.starts[state.evening];
    if (out && kind.is(Tag::Hat)) state.people[kind.owner].wearing = state.props.size();
    state.props.push({.place = out ? Place::Home : Place::Away,
                      .position = start,
                      .height = start == kind.home ? kind.perch : 0,
                      .heading = kind.heading});
  }
  carryProps(evening);
}

void carryProps(Evening& evening) {
  // What is on something else goes second, when that has moved.
  for (const bool onTop : {false, true}) {
    for (int index = 0; index < evening.state.props.size(); ++index) {
      if ((evening.state.props[index].place == Place::On) == onTop) follow(evening, index);
    }
  }
}

void tickProps(Evening& evening) {
  for (int index = 0; index < evening.state.props.size(); ++index) {
    Prop& prop = evening.state.props[index];
    const PropKind& kind = evening.rules.props[index];
    if (!kind.evenings.has(evening.state.evening)) continue;
    if (kind.lift) moveLift(prop, kind.home, *kind.lift);
    if (prop.place == Place::Home) continue;
    ++prop.looseTicks;
    prop.awayTicks = prop.withRaccoon() ? 0 : prop.awayTicks + 1;
    noteTour(evening, prop);
    recover(evening, index);
  }
  carryProps(evening);
}

}  // namespace corner
