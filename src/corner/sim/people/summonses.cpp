// Who is called, how they get there, and what they make of it.
#include "corner/sim/people/activities.h"
#include "corner/sim/people/people.h"
#include "corner/sim/props.h"

namespace corner {
namespace {

// They stop this far from what they were called to, or further if it has teeth or they have wheels.
constexpr float kInspecting = 1.5F;
constexpr float kSafeDistance = 3;
constexpr float kPullingUp = 2.4F;
// How far a thing may have moved for them to know it again.
constexpr float kStillThere = 4.5F;
// The owner of a turf hears of a disputed label within this.
constexpr float kEarshot = 12;
constexpr float kRadioCarries = 2.5F;
constexpr int kReminderTicks = core::ticks(3);

void call(const Agent& agent, const Summons& summons) {
  Person& self = agent.self;
  const bool hunting = agent.priority() == Priority::Chase || self.activity == Activity::Evict;
  const bool sameMess = glm::distance(self.focus, summons.spot) < kOneMess;
  if (!self.about() || (hunting && summons.subject.isRaccoon())) return;
  // Somebody who is at their own work is not drawn off it by a raccoon, or by more of the same.
  const bool busy = self.summons || agent.priority() == Priority::Summons;
  if (busy && (summons.label == kNone || summons.subject.isRaccoon()) &&
      self.summons.subject != summons.subject)
    return;
  const bool halts =
      summons.label != kNone && agent.evening.rules.labels[summons.label].response == Response::Halt;
  if (self.activity == Activity::Halt && halts) return;
  const bool sameJob = self.summons.subject == summons.subject;
  if ((self.activity == Activity::Argue && sameMess) || (sameJob && sameMess)) return;
  self.summons = summons;
  if (!sameJob) self.truceTicks = 0;
  const bool handsFull = self.activity == Activity::Deliver || self.activity == Activity::Raise;
  if (agent.priority() == Priority::Summons && !handsFull) agent.begin(Activity::Answer);
}

void callEveryoneInEarshot(Evening& evening, const Summons& summons) {
  constexpr int kDirections = 16;
  for (int direction = 0; direction < kDirections; ++direction) {
    const vec2 along = core::forward(core::kTau * static_cast<float>(direction) / kDirections);
    for (const float share : {0.5F, 1.0F}) {
      const int owner = evening.ownerAt(summons.spot + along * (kRadioCarries * share));
      if (owner == kNone) continue;
      // It is loud enough to get through to somebody who is busy.
      if (evening.state.people[owner].summons.subject != summons.subject)
        evening.state.people[owner].summons = summons;
      const Agent agent(evening, owner);
      agent.self.truceTicks = 0;
      if (agent.priority() == Priority::Summons) agent.begin(Activity::Answer);
    }
  }
}

bool somebodyElseIsComing(const Agent& agent) {
  return std::ranges::any_of(agent.evening.state.people, [&](const Person& other) {
    return &other != &agent.self && other.summons && other.truceTicks == 0 &&
           other.activity != Activity::Wait &&
           glm::distance(other.summons.spot, agent.self.summons.spot) < kOneMess;
  });
}

bool isPrize(const Evening& evening, int prop) {
  return prop != kNone && evening.rules.props[prop].is(Tag::Prize) && isHung(evening, prop);
}

Response responseOf(const Agent& agent) {
  const int label = agent.self.summons.label;
  return label != kNone && handlesSummons(agent) ? agent.evening.rules.labels[label].response
                                                 : Response::Tidy;
}

}  // namespace

void summon(Evening& evening, const Summons& summons) {
  const int owner = evening.ownerAt(summons.spot);
  const Label* label = summons.label == kNone ? nullptr : &evening.rules.labels[summons.label];
  if (evening.state.act > Act::Play) return;
  if (label != nullptr && (label->response == Response::None || label->response == Response::Flash)) return;
  const int handler = label == nullptr || label->handler == kNone ? owner : label->handler;
  if (handler != kNone) call({evening, handler}, summons);

  const int prop = summons.subject.asProp();
  const bool onTheGround = prop != kNone && evening.state.props[prop].place != Prop::Place::On;
  if (label != nullptr && label->disputed && onTheGround && owner != kNone && owner != handler &&
      evening.state.act == Act::Play && !evening.state.people[owner].summons &&
      glm::distance(evening.state.people[owner].position, summons.spot) < kEarshot) {
    call({evening, owner}, summons);
  }
}

void callUnprompted(Evening& evening) {
  for (int index = 0; index < evening.state.props.size(); ++index) {
    Prop& prop = evening.state.props[index];
    const PropKind& kind = evening.rules.props[index];
    const Summons summons{kNone, Thing::prop(index), prop.position};
    if (kind.is(Tag::Loud) && !prop.reported && prop.looseTicks > core::ticks(1) &&
        (prop.place == Prop::Place::Loose || isHung(evening, index))) {
      prop.reported = true;
      callEveryoneInEarshot(evening, summons);
    } else if (!prop.reported && prop.looseTicks % kReminderTicks == core::ticks(1) &&
               isPrize(evening, index)) {
      call({evening, kind.owner}, summons);
    }
  }
}

bool handlesSummons(const Agent& agent) {
  const Summons& summons = agent.self.summons;
  if (summons.label == kNone) return isPrize(agent.evening, summons.subject.asProp());
  return agent.evening.rules.labels[summons.label].handler == agent.index;
}

void answer(const Agent& agent) {
  const Evening& evening = agent.evening;
  Person& self = agent.self;
  if (!self.summons) return agent.begin(Activity::Puzzled);
  if (self.summons.subject.isRaccoon() && self.unseenTicks == 0 && agent.onTurf(self.position))
    return agent.finish(Activity::Alert);

  const int prop = self.summons.subject.asProp();
  const int wearer = prop == kNone ? kNone : evening.state.props[prop].host.asPerson();
  const bool onSomebody = wearer != kNone && evening.state.props[prop].place == Prop::Place::On;
  if (onSomebody) self.summons.spot = evening.state.props[prop].position;
  self.focus = self.summons.spot;
  const bool teeth = onSomebody && evening.rules.cast[wearer].traits.has(Trait::Scary);
  // For their own business they fetch their vehicle, however near it is, unless they have just left it.
  const bool leftNearby = agent.role.vehicle != kNone &&
                          evening.state.props[agent.role.vehicle].place == Prop::Place::Loose &&
                          agent.distanceTo(self.focus) < 6;
  const bool drives = agent.driving() ||
                      (agent.role.vehicle != kNone && responseOf(agent) == Response::Ticket && !leftNearby);
  const bool there =
      drives ? agent.driveTo(self.focus, teeth ? kSafeDistance : kPullingUp)
             : agent.walkTo(self.focus, agent.role.run * 0.85F, teeth ? kSafeDistance : kInspecting);
  if (there) agent.begin(Activity::Wait);
}

void inspect(const Agent& agent) {
  Evening& evening = agent.evening;
  Person& self = agent.self;
  agent.faceToward(self.focus);
  self.errand = self.summons.subject.asProp();
  if (isPrize(evening, self.errand)) {
    evening.state.props[self.errand].reported = true;
    return agent.finish(Activity::Claim);
  }
  // Touching something on the pole would be admitting to it, so they stand there.
  const bool stumped = self.errand != kNone && isHung(evening, self.errand);
  const bool waits = self.truceTicks == 0 && (stumped || somebodyElseIsComing(agent));
  if (!agent.after(waits ? 15 : 1)) return;

  const Response response = responseOf(agent);
  if (response == Response::Halt) return agent.finish(Activity::Halt);
  if (response == Response::Raise) {
    self.errand = evening.rules.labels[self.summons.label].lift;
    return agent.finish(Activity::Raise);
  }
  if (self.errand == kNone || !errandStands(agent, kStillThere)) return agent.finish(Activity::Puzzled);
  self.focus = evening.state.props[self.errand].position;
  if (response == Response::Ticket) return agent.begin(Activity::Ticket);
  if (response == Response::Deliver) return agent.begin(Activity::Collect);
  // Only its own handler takes a thing off somebody else's head or seat.
  agent.finish(evening.state.props[self.errand].place == Prop::Place::On ? Activity::Puzzled
                                                                         : Activity::Fetch);
}

}  // namespace corner
