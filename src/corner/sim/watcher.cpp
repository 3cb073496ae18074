#include "corner/sim/watcher.h"

#include "corner/sim/officials.h"
#include "corner/sim/raccoon.h"

namespace corner {
namespace {

using Phase = Watcher::Phase;

constexpr int kListenTicks = core::ticks(2.5F);
// A noise turns it this much faster than it sweeps.
constexpr float kListenHaste = 4;
constexpr float kSamePlace = 2;

void enter(Watcher& watcher, Phase phase) {
  watcher.phase = phase;
  watcher.ticks = 0;
}

float bearingOf(const Evening& evening, vec2 point) {
  return core::headingOf(point - core::flat(evening.rules.watcher.eye));
}

bool isOfInterest(const Evening& evening, int subject) {
  const State& state = evening.state;
  if (subject != kRaccoon)
    return state.props[subject].place == Prop::Place::Loose && !state.props[subject].reported;
  const int label = labelFor(evening, kRaccoon);
  const bool raiding = label == kBareLabel && state.raccoon.mode == Raccoon::Mode::Climbing;
  const Summons& last = state.watcher.lastRaccoon;
  const bool oldNews = state.watcher.restTicks > 0 && label == last.label &&
                       glm::distance(state.raccoon.position, last.spot) < kSamePlace;
  return state.raccoon.inTheOpen() && (raiding || !oldNews);
}

bool sees(const Evening& evening, const Cone& cone, int subject) {
  return isOfInterest(evening, subject) && cone.contains(evening.positionOf(subject));
}

// Props come first, so that one can be put in the light by a raccoon who then runs.
int findSubject(const Evening& evening, const Cone& cone) {
  for (int prop = 0; prop < evening.state.props.size(); ++prop) {
    if (sees(evening, cone, prop)) return prop;
  }
  return sees(evening, cone, kRaccoon) ? kRaccoon : kNone;
}

void announce(Evening& evening) {
  Watcher& watcher = evening.state.watcher;
  const Raccoon& raccoon = evening.state.raccoon;
  const int label = labelFor(evening, watcher.subject);
  const bool disguised = watcher.subject == kRaccoon && raccoon.worn != kNone;
  watcher.verdict = {label, disguised ? raccoon.worn : watcher.subject, evening.positionOf(watcher.subject)};
  ++watcher.tickets;
  enter(watcher, Phase::Announce);
  evening.emit(Event::Kind::Labelled, label, watcher.verdict.spot);
  summon(evening, watcher.verdict);

  if (watcher.subject != kRaccoon) {
    evening.state.props[watcher.subject].reported = true;
    return;
  }
  watcher.lastRaccoon = watcher.verdict;
  watcher.restTicks = evening.rules.watcher.announceTicks + evening.rules.watcher.restTicks;
  if (!disguised && raccoon.mode == Raccoon::Mode::Climbing) {
    tumble(evening, raccoon.position + (raccoon.position - evening.rules.bin) * 1.5F);
  }
}

void turn(Watcher& watcher, float heading, float rate) {
  watcher.heading = core::turnToward(watcher.heading, heading, rate * core::kTickSeconds);
}

void aim(Evening& evening) {
  Watcher& watcher = evening.state.watcher;
  const WatcherRules& rules = evening.rules.watcher;
  ++watcher.ticks;
  switch (watcher.phase) {
    case Phase::Sweep: {
      const Stop& stop = rules.stops[watcher.stop];
      turn(watcher, stop.heading, rules.sweepRate);
      if (std::abs(core::wrapAngle(stop.heading - watcher.heading)) > 1e-3F) watcher.ticks = 0;
      if (watcher.ticks >= stop.ticks)
        watcher.stop = (watcher.stop + 1) % static_cast<int>(rules.stops.size());
      break;
    }
    case Phase::Listen:
      turn(watcher, watcher.listenHeading, rules.sweepRate * kListenHaste);
      if (watcher.ticks >= kListenTicks) enter(watcher, Phase::Sweep);
      break;
    case Phase::Notice:
      turn(watcher, bearingOf(evening, evening.positionOf(watcher.subject)), rules.trackRate);
      break;
    case Phase::Announce:
      if (watcher.ticks >= rules.announceTicks) enter(watcher, Phase::Sweep);
      break;
  }
  watcher.halfAngle = glm::mix(rules.wide, rules.narrow, watcher.certainty);
}

void listen(Evening& evening) {
  Watcher& watcher = evening.state.watcher;
  for (const Event& event : evening.state.events) {
    const float distance = glm::distance(event.where, core::flat(evening.rules.watcher.eye));
    if (event.kind != Event::Kind::Chittered || distance > evening.rules.raccoon.chitterCarries) continue;
    watcher.restTicks = 0;
    watcher.listenHeading = bearingOf(evening, event.where);
    enter(watcher, Phase::Listen);
  }
}

}  // namespace

Cone watchedGround(const Evening& evening) {
  return evening.ground.sightlines().cone(evening.state.watcher.heading, evening.state.watcher.halfAngle);
}

int labelFor(const Evening& evening, int subject) {
  const int prop = subject == kRaccoon ? evening.state.raccoon.worn : subject;
  return prop == kNone ? kBareLabel : evening.rules.props[prop].label;
}

void tickWatcher(Evening& evening) {
  Watcher& watcher = evening.state.watcher;
  if (watcher.restTicks > 0) --watcher.restTicks;
  aim(evening);
  if (watcher.phase == Phase::Announce) return;

  const Cone cone = watchedGround(evening);
  const float step = 1 / static_cast<float>(evening.rules.watcher.noticeTicks);
  if (watcher.phase == Phase::Notice) {
    // Doubt comes as fast as belief, so a dash through a shadow only buys time.
    watcher.certainty += sees(evening, cone, watcher.subject) ? step : -step;
    if (watcher.certainty > 1 - step / 2) announce(evening);
    if (watcher.certainty <= 0) enter(watcher, Phase::Sweep);
  } else if (watcher.certainty > 0) {
    watcher.certainty -= 4 * step;
  } else {
    listen(evening);
    watcher.subject = findSubject(evening, cone);
    if (watcher.subject != kNone) enter(watcher, Phase::Notice);
  }
  watcher.certainty = core::saturate(watcher.certainty);
}

}  // namespace corner
