// What each label's handler does about it: halt, ticket and impound, deliver, or raise the bucket.
#include "corner/sim/people/activities.h"
#include "corner/sim/people/people.h"
#include "corner/sim/props.h"
#include "corner/sim/raccoon.h"
#include "corner/sim/riding.h"

namespace corner {
namespace {

using Place = Prop::Place;

// What is impounded is left in peace this long before it counts as mess.
constexpr int kImpoundTicks = core::ticks(25);
constexpr float kInPursuit = 3.5F;

// The wearer, or the owner of whatever it stands on.
Thing whoPays(const Evening& evening, int index) {
  const Prop& prop = evening.state.props[index];
  if (prop.place == Place::Worn) return Thing::raccoon();
  if (prop.host.asProp() == kNone) return prop.host;
  const int owner = evening.rules.props[prop.host.index].owner;
  return owner == kNone ? Thing{} : Thing::person(owner);
}

void handOver(const Agent& agent, int parcel, int addressIndex) {
  Evening& evening = agent.evening;
  Raccoon& raccoon = evening.state.raccoon;
  const Address& address = evening.rules.addresses[addressIndex];
  const bool occupied = raccoon.holder == agent.index;
  evening.emit(Event::Kind::Delivered, addressIndex, address.position,
               occupied ? Thing::raccoon() : Thing::prop(parcel));
  if (address.lift != kNone) raise(evening, address.lift);
  if (occupied) {
    raccoon.deliveredTo = addressIndex;
    return address.lift != kNone ? mount(evening, address.lift) : dismount(evening, address.position);
  }
  unload(evening, parcel, address.position);
  if (address.lift != kNone && hasRoomFor(evening, address.lift, parcel)) {
    putOn(evening, parcel, Thing::prop(address.lift));
  } else {
    putDown(evening, parcel, agent.self.position + core::rightOf(core::forward(agent.self.heading)));
  }
  evening.state.props[parcel].reported = true;
}

void impound(const Agent& agent) {
  Evening& evening = agent.evening;
  const int prop = agent.self.holding;
  const bool home = agent.self.target == evening.rules.props[prop].home;
  if (!agent.park() || !agent.walkTo(agent.self.target, agent.brisk(), home ? 3 : kArmsLength)) return;
  if (home) {
    sendHome(evening, prop);
  } else {
    putDown(evening, prop, agent.self.target);
    evening.state.props[prop].reported = true;
    evening.state.props[prop].looseTicks = -kImpoundTicks;
  }
  agent.begin(Activity::Routine);
}

}  // namespace

void haltTraffic(const Agent& agent) {
  const TrafficRules& traffic = agent.evening.rules.traffic;
  agent.self.focus = traffic.haltFrom;
  if (agent.self.arrivedTicks > 0 || agent.walkTo(traffic.haltFrom, agent.brisk(), 0.2F)) {
    // Each lane gets a turn of the hand.
    agent.face(++agent.self.arrivedTicks / core::ticks(3) % 2 == 0 ? -1.1F : 1.1F);
  }
  if (agent.self.ticks >= traffic.haltTicks) agent.begin(Activity::Routine);
}

void writeTicket(const Agent& agent) {
  Evening& evening = agent.evening;
  Person& self = agent.self;
  if (!errandStands(agent, kInPursuit)) return agent.finish(Activity::Puzzled);
  if (evening.state.props[self.errand].place == Place::On)
    self.focus = evening.state.props[self.errand].position;
  agent.faceToward(self.focus);
  if (!agent.after(2.5F)) return;
  const Thing payer = whoPays(evening, self.errand);
  if (payer.asPerson() != kNone) ++evening.state.people[payer.index].tickets;
  evening.emit(Event::Kind::Ticketed, self.errand, self.focus, payer);
  const int wearer = evening.state.props[self.errand].host.asPerson();
  if (wearer != kNone && evening.rules.cast[wearer].traits.has(Trait::Scary))
    return agent.finish(Activity::Routine);
  agent.begin(Activity::Collect);
}

void collect(const Agent& agent) {
  Evening& evening = agent.evening;
  Person& self = agent.self;
  Raccoon& raccoon = evening.state.raccoon;
  const Prop& prop = evening.state.props[self.errand];
  const PropKind& kind = evening.rules.props[self.errand];
  if (!self.summons || self.summons.label == kNone || !errandStands(agent, kInPursuit))
    return agent.finish(Activity::Puzzled);
  if (prop.place == Place::On) self.focus = prop.position;
  if (!agent.walkTo(prop.position, agent.brisk(), prop.place == Place::On ? 1.3F : kArmsLength)) return;
  agent.faceToward(prop.position);
  if (++self.arrivedTicks < core::ticks(0.7F)) return;

  const int garage = evening.rules.labels[self.summons.label].garage;
  const bool posted = kind.address != kNone;
  self.target = posted                                    ? evening.rules.addresses[kind.address].position
                : garage == kNone || kind.is(Tag::Floats) ? kind.home
                                                          : evening.rules.addresses[garage].position;
  if (posted && prop.place == Place::Worn) {
    // Somebody who watched the parcel get dressed is not going to sign for it.
    if (!agent.fooled()) {
      putDown(evening, self.errand, prop.position + core::rightOf(core::forward(self.heading)) * 1.2F);
      return agent.finish(Activity::Balk);
    }
    dismount(evening, raccoon.position);
    putDown(evening, raccoon.carried, raccoon.position);
    agent.finish(Activity::Deliver);
    raccoon.become(Raccoon::Mode::Posted);
    raccoon.holder = agent.index;
    return;
  }
  pickUp(agent);
  agent.finish(Activity::Deliver);
}

void deliver(const Agent& agent) {
  Evening& evening = agent.evening;
  Person& self = agent.self;
  const int parcel = evening.state.raccoon.holder == agent.index ? evening.state.raccoon.worn : self.holding;
  if (parcel == kNone) return agent.begin(Activity::Puzzled);
  self.focus = self.target;
  const int address = evening.rules.props[parcel].address;
  if (address == kNone) return impound(agent);
  if (!agent.walkTo(self.target, agent.role.run * 0.8F, kArmsLength)) return;
  agent.faceToward(self.target);
  const int lift = evening.rules.addresses[address].lift;
  if (++self.arrivedTicks < core::ticks(0.6F) || (lift != kNone && evening.state.props[lift].raised > 0))
    return;
  handOver(agent, parcel, address);
  agent.begin(Activity::Routine);
}

void raiseLift(const Agent& agent) {
  constexpr int kWarningTicks = core::ticks(3);
  Person& self = agent.self;
  const Prop& lift = agent.evening.state.props[self.errand];
  const std::optional<Lift>& rules = agent.evening.rules.props[self.errand].lift;
  self.focus = lift.position;
  if (!rules || (self.arrivedTicks == 0 && !agent.walkTo(rules->controls, agent.brisk(), 0.3F))) return;
  agent.faceToward(lift.position);
  if (++self.arrivedTicks == kWarningTicks) raise(agent.evening, self.errand);
  if (self.arrivedTicks > kWarningTicks && lift.raiseTicks == 0 && lift.raised == 0)
    agent.begin(Activity::Routine);
}

}  // namespace corner
