#include "corner/sim/state.h"

#include "core/hash.h"

namespace corner {
namespace {

void add(core::Hash& hash, Thing thing) { hash.add(thing.kind, thing.index); }

void add(core::Hash& hash, const Summons& summons) {
  hash.add(summons.label, summons.spot, summons.watcher);
  add(hash, summons.subject);
}

void add(core::Hash& hash, const Raccoon& raccoon) {
  hash.add(raccoon.position, raccoon.height, raccoon.velocity, raccoon.heading, raccoon.mode,
           raccoon.modeTicks, raccoon.mount, raccoon.holder, raccoon.onRoof, raccoon.swimming,
           raccoon.carried, raccoon.worn, raccoon.pawTicks, raccoon.pawPending, raccoon.settled,
           raccoon.chitterTicks, raccoon.stillTicks, raccoon.edgeTicks, raccoon.deliveredTo);
  add(hash, raccoon.pawHost);
}

void add(core::Hash& hash, const Watcher& watcher) {
  hash.add(watcher.phase, watcher.ticks, watcher.heading, watcher.halfAngle, watcher.certainty, watcher.stop,
           watcher.listenHeading, watcher.restTicks, watcher.tickets);
  add(hash, watcher.subject);
  add(hash, watcher.verdict);
  add(hash, watcher.lastRaccoon);
}

void add(core::Hash& hash, const Person& person) {
  hash.add(person.present, person.fencedOff, person.position, person.heading, person.speed, person.swimming,
           person.activity, person.ticks, person.arrivedTicks, person.focus, person.errand, person.target,
           person.destination, person.routineStop, person.holding, person.wearing, person.vehicle,
           person.rival, person.sawDressing, person.unseenTicks, person.label, person.tickets,
           person.listenTicks, person.wetTicks, person.truceTicks, person.boredTicks, person.hoseTicks);
  add(hash, person.summons);
  for (const vec2 corner : person.path) hash.add(corner);
}

void add(core::Hash& hash, const Prop& prop) {
  hash.add(prop.place, prop.slot, prop.position, prop.height, prop.heading, prop.looseTicks, prop.awayTicks,
           prop.reported, prop.toured.bits, prop.toppled, prop.raiseTicks, prop.raised);
  add(hash, prop.host);
}

}  // namespace

uint32_t State::hash() const {
  core::Hash sum;
  sum.add(evening, tick, random.state(), act, actTicks, carsSent, signal, signalTicks, vanHere, van,
          sprayTicks, signReading, signFlashTicks, arguments, timesCaught, sightings, stayedOut,
          wantsNextEvening);
  sum.add(guide.task, guide.way, guide.asked, guide.idleTicks, guide.ticks, guide.prop, guide.lizard);
  add(sum, raccoon);
  for (const Watcher& watcher : watchers) add(sum, watcher);
  for (const Person& person : people) add(sum, person);
  for (const Prop& prop : props) add(sum, prop);
  for (const DoorState& door : doors) sum.add(door.open, door.holdTicks);
  for (const Car& car : cars) sum.add(car.serial, car.lane, car.along, car.speed, car.stoppedTicks);
  for (const int ticks : nextCarTicks) sum.add(ticks);
  for (const int when : doneAt) sum.add(when);
  for (const Snapshot& snapshot : snapshots) {
    sum.add(snapshot.story, snapshot.which, snapshot.spot, snapshot.watcher, snapshot.tick);
    add(sum, snapshot.subject);
  }
  return sum.value();
}

}  // namespace corner
