#include "corner/sim/watcher.h"

#include "corner/sim/doors.h"
#include "corner/sim/people/people.h"
#include "corner/sim/props.h"
#include "corner/sim/raccoon.h"
#include "corner/sim/riding.h"

namespace corner {
namespace {

using Phase = Watcher::Phase;

constexpr int kListenTicks = core::ticks(2.5F);
// A noise turns it this much faster than it sweeps.
constexpr float kListenHaste = 4;
// The raccoon must move this far to be news again, or further under a label that calls nobody.
constexpr float kSamePlace = 2;
constexpr float kSameStreet = 7;
// A label opens the doors within this.
constexpr float kDoorRange = 11;

// One watcher, for the length of a tick.
struct Eye {
  Evening& evening;
  int index;
  Watcher& self;
  const WatcherRules& rules;

  void enter(Phase phase) const {
    self.phase = phase;
    self.ticks = 0;
  }
  [[nodiscard]] float distanceTo(vec2 point) const { return glm::distance(point, core::flat(rules.eye)); }
  [[nodiscard]] float bearingOf(vec2 point) const { return core::headingOf(point - core::flat(rules.eye)); }
  void turn(float heading, float rate) const {
    self.heading = core::turnToward(self.heading, heading, rate * core::kTickSeconds);
  }
};

bool covers(const Evening& evening, int watcher, vec2 point) {
  const WatcherRules& rules = evening.rules.watchers[watcher];
  const vec2 offset = point - core::flat(rules.eye);
  // Most points are nowhere near, and for those the shape need not be made.
  if (glm::length(offset) > rules.range + 0.1F ||
      std::abs(core::wrapAngle(core::headingOf(offset) - evening.state.watchers[watcher].heading)) >
          rules.wide + 0.1F) {
    return false;
  }
  return watchedGround(evening, watcher).contains(point);
}

// The prop that gives the raccoon its label, or kNone.
int disguiseOf(const Evening& evening) {
  const Raccoon& raccoon = evening.state.raccoon;
  const bool onWheels =
      raccoon.mode == Raccoon::Mode::Riding && evening.rules.props[raccoon.mount].label != kNone;
  if (onWheels) return raccoon.mount;
  return raccoon.worn != kNone && evening.rules.props[raccoon.worn].label != kNone ? raccoon.worn : kNone;
}

bool isOfInterest(const Eye& eye, Thing subject) {
  const State& state = eye.evening.state;
  const int label = labelFor(eye.evening, subject);
  // The first minute has eyes for one bare raccoon, and then for one in disguise.
  const bool onCue = state.act == Act::Crust || (state.act == Act::Dress && label != kBareLabel);
  if (state.act < Act::Roadwork && !(subject.isRaccoon() && onCue)) return false;
  if (!subject.isRaccoon()) {
    const Prop& prop = state.props[subject.index];
    const int host = prop.host.asProp();
    const bool boxed = host != kNone && !eye.evening.rules.props[host].is(Tag::Fixed);
    const bool stale = prop.awayTicks > kLostTicks && prop.place == Prop::Place::Loose;
    return (prop.place == Prop::Place::Loose || prop.place == Prop::Place::On) && label != kNone &&
           !prop.reported && !boxed && !stale && prop.height < 2.5F;
  }
  const bool raiding = label == kBareLabel && state.raccoon.mode == Raccoon::Mode::Climbing;
  const Summons& last = eye.self.lastRaccoon;
  const Response response = eye.evening.rules.labels[label].response;
  const bool harmless = response == Response::None || response == Response::Flash;
  const bool oldNews =
      eye.self.restTicks > 0 && label == last.label &&
      glm::distance(state.raccoon.position, last.spot) < (harmless ? kSameStreet : kSamePlace);
  return state.raccoon.inTheOpen() && (raiding || !oldNews);
}

bool sees(const Eye& eye, Thing subject) {
  return isOfInterest(eye, subject) && covers(eye.evening, eye.index, eye.evening.positionOf(subject));
}

// Props come first, so that one can be put in the light by a raccoon who then runs.
Thing findSubject(const Eye& eye) {
  for (int prop = 0; prop < eye.evening.state.props.size(); ++prop) {
    const Prop::Place place = eye.evening.state.props[prop].place;
    if (place != Prop::Place::Home && place != Prop::Place::Away && sees(eye, Thing::prop(prop)))
      return Thing::prop(prop);
  }
  return sees(eye, Thing::raccoon()) ? Thing::raccoon() : Thing{};
}

void openDoorsFor(Evening& evening, int label, vec2 spot) {
  for (int door = 0; door < evening.state.doors.size(); ++door) {
    const Door& rules = evening.rules.doors[door];
    if (rules.label == label && glm::distance(rules.middle(), spot) < kDoorRange)
      holdOpen(evening.state.doors[door], rules.openTicks);
  }
  if (evening.rules.labels[label].response == Response::Flash) evening.state.signFlashTicks = kSignFlashTicks;
}

void announce(const Eye& eye) {
  Evening& evening = eye.evening;
  State& state = evening.state;
  Watcher& self = eye.self;
  const int label = labelFor(evening, self.subject);
  const int prop = self.subject.isRaccoon() ? disguiseOf(evening) : self.subject.index;
  const int wearer = prop == kNone ? kNone : state.props[prop].host.asPerson();
  const bool onSomebody = !self.subject.isRaccoon() && wearer != kNone;
  self.verdict = {label, prop == kNone ? Thing::raccoon() : Thing::prop(prop),
                  evening.positionOf(self.subject), eye.index};
  ++self.tickets;
  eye.enter(Phase::Announce);
  state.events.push({Event::Kind::Labelled, label, self.verdict.spot,
                     onSomebody ? Thing::person(wearer) : self.subject, eye.index});
  openDoorsFor(evening, label, self.verdict.spot);
  if (state.act != Act::Crust || label != kBareLabel) summon(evening, self.verdict);
  if (onSomebody) state.people[wearer].label = label;
  if (!self.subject.isRaccoon()) {
    state.props[prop].reported = true;
    return;
  }
  ++state.sightings;
  self.lastRaccoon = self.verdict;
  self.restTicks = eye.rules.announceTicks + eye.rules.restTicks;
  const Raccoon& raccoon = state.raccoon;
  if (prop == kNone && raccoon.mode == Raccoon::Mode::Climbing)
    tumble(evening, raccoon.position + (raccoon.position - state.props[raccoon.mount].position) * 1.5F);
}

void aim(const Eye& eye) {
  Watcher& self = eye.self;
  const WatcherRules& rules = eye.rules;
  ++self.ticks;
  switch (self.phase) {
    case Phase::Sweep: {
      const Stop& stop = rules.stops[self.stop];
      eye.turn(stop.heading, rules.sweepRate);
      if (std::abs(core::wrapAngle(stop.heading - self.heading)) > 1e-3F) self.ticks = 0;
      if (self.ticks >= stop.ticks) self.stop = (self.stop + 1) % static_cast<int>(rules.stops.size());
      break;
    }
    case Phase::Listen:
      eye.turn(self.listenHeading, rules.sweepRate * kListenHaste);
      if (self.ticks >= kListenTicks) eye.enter(Phase::Sweep);
      break;
    case Phase::Notice:
      eye.turn(eye.bearingOf(eye.evening.positionOf(self.subject)),
               rules.trackRate * (eye.evening.state.act < Act::Play ? kListenHaste : 1));
      break;
    case Phase::Announce:
      if (self.ticks >= rules.announceTicks) eye.enter(Phase::Sweep);
      break;
    case Phase::Spotlight:
      // On the pole, until its owner has been named.
      eye.turn(eye.bearingOf(eye.evening.state.act < Act::Spotlight ? vec2(0)
                                                                    : eye.evening.state.raccoon.position),
               rules.sweepRate * kListenHaste);
      self.certainty = core::approach(self.certainty, 1, 0.02F);
      break;
  }
  self.halfAngle = glm::mix(rules.wide, rules.narrow, self.certainty);
}

void listen(const Eye& eye) {
  const State& state = eye.evening.state;
  const auto chittered = [](const Event& event) { return event.kind == Event::Kind::Chittered; };
  const bool noise = std::ranges::any_of(state.events, chittered);
  // Through the first minute it needs no noise to keep its eye on the raccoon.
  const float earshot = glm::max(eye.evening.rules.raccoon.chitterCarries, eye.rules.range + 1);
  if ((!noise && state.act >= Act::Roadwork) || eye.distanceTo(state.raccoon.position) > earshot) return;
  eye.self.restTicks = 0;
  eye.self.listenHeading = eye.bearingOf(state.raccoon.position);
  eye.enter(Phase::Listen);
}

void watch(const Eye& eye) {
  Watcher& self = eye.self;
  if (self.restTicks > 0) --self.restTicks;
  if (eye.evening.state.vanHere) self.phase = Phase::Spotlight;
  aim(eye);
  if (self.phase == Phase::Announce || self.phase == Phase::Spotlight) return;

  const float step = 1 / static_cast<float>(eye.rules.noticeTicks);
  if (self.phase == Phase::Notice) {
    // Doubt comes as fast as belief, so a dash through a shadow only buys time.
    self.certainty += sees(eye, self.subject) ? step : -step;
    if (self.certainty > 1 - step / 2) announce(eye);
    if (self.certainty <= 0) eye.enter(Phase::Sweep);
  } else if (self.certainty > 0) {
    self.certainty -= 4 * step;
  } else {
    listen(eye);
    self.subject = findSubject(eye);
    if (self.subject) eye.enter(Phase::Notice);
  }
  self.certainty = core::saturate(self.certainty);
}

}  // namespace

Cone watchedGround(const Evening& evening, int watcher) {
  const Watcher& self = evening.state.watchers[watcher];
  return evening.ground.sightlines(watcher).cone(self.heading, self.halfAngle);
}

bool isWatched(const Evening& evening, vec2 point) {
  for (int watcher = 0; watcher < evening.state.watchers.size(); ++watcher) {
    if (covers(evening, watcher, point)) return true;
  }
  return false;
}

int labelFor(const Evening& evening, Thing subject) {
  const int prop = subject.isRaccoon() ? disguiseOf(evening) : subject.index;
  return prop == kNone ? kBareLabel : evening.rules.props[prop].label;
}

void startWatchers(Evening& evening) {
  for (const WatcherRules& rules : evening.rules.watchers) {
    if (rules.from <= evening.state.evening)
      evening.state.watchers.push({.heading = rules.stops[0].heading, .halfAngle = rules.wide});
  }
}

void tickWatchers(Evening& evening) {
  for (int index = 0; index < evening.state.watchers.size(); ++index)
    watch({evening, index, evening.state.watchers[index], evening.rules.watchers[index]});
}

}  // namespace corner
