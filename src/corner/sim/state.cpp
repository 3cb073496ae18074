#include "corner/sim/state.h"

#include "core/hash.h"

namespace corner {
namespace {

void add(core::Hash& hash, const Summons& summons) { hash.add(summons.label, summons.subject, summons.spot); }

void add(core::Hash& hash, const Official& official) {
  hash.add(official.position, official.heading, official.speed, official.activity, official.ticks,
           official.arrivedTicks, official.focus, official.errand, official.destination, official.routineStop,
           official.holding, official.rival, official.sawDressing, official.unseenTicks, official.listenTicks,
           official.wetTicks, official.truceTicks);
  add(hash, official.summons);
  for (const vec2 corner : official.path) hash.add(corner);
}

}  // namespace

uint32_t State::hash() const {
  core::Hash sum;
  sum.add(tick, random.state(), carsSent, binDown, binFallHeading, sprayTicks, arguments, timesCaught);
  sum.add(raccoon.position, raccoon.velocity, raccoon.heading, raccoon.mode, raccoon.modeTicks,
          raccoon.carried, raccoon.worn, raccoon.pawTicks, raccoon.pawDrops, raccoon.chitterTicks,
          raccoon.stillTicks);
  sum.add(watcher.phase, watcher.ticks, watcher.heading, watcher.halfAngle, watcher.certainty, watcher.stop,
          watcher.listenHeading, watcher.subject, watcher.restTicks, watcher.tickets);
  add(sum, watcher.verdict);
  add(sum, watcher.lastRaccoon);
  for (const Official& official : officials) add(sum, official);
  for (const Prop& prop : props)
    sum.add(prop.place, prop.position, prop.heading, prop.looseTicks, prop.reported);
  for (const Car& car : cars) sum.add(car.serial, car.lane, car.along, car.speed, car.stoppedTicks);
  for (const int ticks : nextCarTicks) sum.add(ticks);
  for (const int when : doneAt) sum.add(when);
  return sum.value();
}

}  // namespace corner
