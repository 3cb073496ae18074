#include "corner/sim/paw.h"

#include "corner/sim/people/people.h"
#include "corner/sim/props.h"
#include "corner/sim/raccoon.h"
#include "corner/sim/riding.h"

namespace corner {
namespace {

using Mode = Raccoon::Mode;
using Place = Prop::Place;
using Verb = PawAction::Verb;

// How far short of a person's middle the raccoon's reach may end.
constexpr float kPersonSize = 0.6F;
// Once Paw is down, whoever it was aimed at may turn round, or get this far, and still be dressed.
constexpr float kFollowThrough = 3;

// Keeps the nearest offer that is within reach.
class Nearest {
 public:
  Nearest(const Evening& evening, const PawAction& fallback)
      : evening_(evening), best_(fallback), least_(evening.rules.raccoon.reach) {}

  void offer(Verb verb, Thing target, float size) {
    const vec2 where = evening_.positionOf(target);
    const float distance = glm::distance(where, evening_.state.raccoon.position) - size;
    if (distance >= least_ || !evening_.ground.isOpen(where)) return;
    least_ = distance;
    best_ = {verb, target, where};
  }
  [[nodiscard]] const PawAction& best() const { return best_; }

 private:
  const Evening& evening_;
  PawAction best_;
  float least_;
};

bool canBeTaken(const Evening& evening, int index) {
  const Prop& prop = evening.state.props[index];
  const PropKind& kind = evening.rules.props[index];
  if (kind.is(Tag::Fixed) || prop.height > 1.5F) return false;
  // The first minute keeps Paw for the disguise.
  if (evening.state.act < Act::Play && index == evening.rules.story.bait) return false;
  if (prop.place == Place::Home) return !kind.is(Tag::Hat) && !kind.is(Tag::Teeters);
  // What is inside a parcel stays there.
  const int host = prop.host.asProp();
  return prop.place == Place::Loose ||
         (prop.place == Place::On && host != kNone && evening.rules.props[host].is(Tag::Fixed));
}

void offerProp(const Evening& evening, Nearest& nearest, int index) {
  const Raccoon& raccoon = evening.state.raccoon;
  const Prop& prop = evening.state.props[index];
  const PropKind& kind = evening.rules.props[index];
  const Thing target = Thing::prop(index);
  if (prop.place == Place::Away) return;
  if (kind.is(Tag::Bin)) nearest.offer(Verb::Climb, target, prop.toppled ? 0.9F : 0.3F);
  if (kind.is(Tag::Tap)) nearest.offer(Verb::TurnTap, target, 0.1F);
  if (kind.is(Tag::Rides) && prop.height < 0.6F) nearest.offer(Verb::Ride, target, kind.bulk);
  // Of several on one host, the last one on comes off first.
  if (raccoon.carried == kNone && canBeTaken(evening, index))
    nearest.offer(Verb::Take, target,
                  (prop.place == Place::On ? 0.4F : 0.1F) + 0.001F * static_cast<float>(prop.slot));
}

void take(Evening& evening, const PawAction& action) {
  if (action.guarded) return shoo(evening, action.target.index);
  hand(evening, action.target.index, Place::Carried);
  evening.state.raccoon.carried = action.target.index;
  evening.emit(Event::Kind::Took, action.target.index, action.where);
}

void wear(Evening& evening, int prop) {
  Raccoon& raccoon = evening.state.raccoon;
  putDown(evening, raccoon.worn, dropPoint(evening));
  unload(evening, prop, dropPoint(evening));
  hand(evening, prop, Place::Worn);
  raccoon.worn = prop;
  evening.emit(Event::Kind::Wore, prop, raccoon.position);
}

void perform(Evening& evening, const PawAction& action) {
  Raccoon& raccoon = evening.state.raccoon;
  const int prop = action.target.asProp();
  switch (action.verb) {
    case Verb::None:
      return evening.emit(Event::Kind::Swiped, kNone, raccoon.position);
    case Verb::Take:
      return take(evening, action);
    case Verb::Drop:
    case Verb::TakeOff:
      return putDown(evening, prop, dropPoint(evening));
    case Verb::Climb:
      putDown(evening, raccoon.carried, raccoon.position);
      raccoon.become(Mode::Climbing);
      raccoon.mount = prop;
      return;
    case Verb::TurnTap:
      evening.state.sprayTicks = evening.rules.sprayTicks;
      return evening.emit(Event::Kind::TurnedTap, prop, action.where);
    case Verb::Ride:
      return mount(evening, prop);
    case Verb::GetOff:
      if (raccoon.mode == Mode::Riding) return getOff(evening, core::rightOf(core::forward(raccoon.heading)));
      return startle(evening, raccoon.holder, raccoon.position);
    case Verb::Wear:
      return wear(evening, prop);
    case Verb::PutOn:
      return putOn(evening, raccoon.carried, action.target);
    case Verb::Eat:
      hand(evening, prop, Place::Away);
      return evening.emit(Event::Kind::Ate, prop, raccoon.position);
  }
}

PawAction ownUse(const Evening& evening) {
  const Raccoon& raccoon = evening.state.raccoon;
  if (raccoon.carried == kNone || (raccoon.mode != Mode::Free && raccoon.mode != Mode::Riding)) return {};
  const PropKind& load = evening.rules.props[raccoon.carried];
  if (!load.is(Tag::Wearable) && !load.is(Tag::Edible)) return {};
  return {load.is(Tag::Edible) ? Verb::Eat : Verb::Wear, Thing::prop(raccoon.carried), raccoon.position};
}

}  // namespace

PawAction pawAction(const Evening& evening) {
  const Raccoon& raccoon = evening.state.raccoon;
  if (raccoon.mode == Mode::Posted) return {Verb::GetOff, Thing::prop(raccoon.worn), raccoon.position};
  if (raccoon.mode == Mode::Riding && mayGetOff(evening))
    return {Verb::GetOff, Thing::prop(raccoon.mount), raccoon.position};
  if (raccoon.mode != Mode::Free) return {};
  PawAction shed;
  if (raccoon.worn != kNone) shed = {Verb::TakeOff, Thing::prop(raccoon.worn), raccoon.position};
  if (raccoon.carried != kNone) shed = {Verb::Drop, Thing::prop(raccoon.carried), raccoon.position};
  if (raccoon.onRoof) return shed;

  Nearest nearest(evening, shed);
  for (int index = 0; index < evening.state.props.size(); ++index) offerProp(evening, nearest, index);
  PawAction action = nearest.best();
  action.guarded = action.verb == Verb::Take && isGuarded(evening, action.target.index);
  return action;
}

PawAction holdAction(const Evening& evening) {
  const State& state = evening.state;
  const int load = state.raccoon.carried;
  if (load == kNone || state.raccoon.mode != Mode::Free || state.raccoon.onRoof) return ownUse(evening);
  const Thing aimedAt = state.raccoon.pawPending ? state.raccoon.pawHost : Thing{};
  if (aimedAt.asPerson() != kNone &&
      glm::distance(evening.positionOf(aimedAt), state.raccoon.position) < kFollowThrough)
    return {Verb::PutOn, aimedAt, evening.positionOf(aimedAt)};
  Nearest nearest(evening, ownUse(evening));
  for (int index = 0; index < state.props.size(); ++index) {
    const PropKind& kind = evening.rules.props[index];
    const Prop& host = state.props[index];
    const bool standing =
        kind.is(Tag::Fixed) ? host.place != Place::Away && host.height < 0.6F : canBeTaken(evening, index);
    if (kind.room > 0 && standing && hasRoomFor(evening, index, load))
      nearest.offer(Verb::PutOn, Thing::prop(index), glm::max(kind.bulk, 0.4F));
  }
  for (int index = 0; index < state.people.size() && evening.rules.props[load].is(Tag::Wearable); ++index) {
    if (canBeDressed(evening, index)) nearest.offer(Verb::PutOn, Thing::person(index), kPersonSize);
  }
  return nearest.best();
}

// With empty paws the press itself acts, and holding on wears what it took. With a load, a press may yet
// become a hold, so the tap waits for the release.
void tickPaw(Evening& evening, bool down) {
  Raccoon& raccoon = evening.state.raccoon;
  raccoon.pawTicks = down ? raccoon.pawTicks + 1 : 0;
  if (raccoon.pawTicks == 1) {
    raccoon.pawHost = holdAction(evening).target;
    raccoon.pawPending = raccoon.carried != kNone;
    if (!raccoon.pawPending) perform(evening, pawAction(evening));
  } else if (raccoon.pawTicks == evening.rules.raccoon.holdTicks) {
    const PawAction action = raccoon.pawPending ? holdAction(evening) : ownUse(evening);
    // A long press on somebody's lunch only takes it: eating is a second thought.
    if (action.verb == Verb::None || (action.verb == Verb::Eat && !raccoon.pawPending)) return;
    raccoon.pawPending = false;
    perform(evening, action);
  } else if (!down && raccoon.pawPending) {
    raccoon.pawPending = false;
    if (raccoon.carried != kNone) perform(evening, pawAction(evening));
  }
}

}  // namespace corner
