// What happened on the last tick, for the view and for whoever was near enough to notice.
#pragma once

#include "core/math.h"
#include "corner/sim/thing.h"

namespace corner {

struct Event {
  // Beside each: what `which` is, and then `who`.
  enum class Kind : uint8_t {
    Swiped,        // Paw found nothing.
    Took,          // The prop.
    Dropped,       // The prop, which lands at `where`.
    Wore,          // The prop.
    PutOn,         // The prop; what it is now on.
    Ate,           // The prop.
    Mounted,       // The prop that the raccoon got on.
    Hopped,        // The raccoon got off something, or left the roof.
    Bumped,        // The prop that it rode into something.
    Shooed,        // The guarded prop; its owner.
    Chittered,     // The prop that it is inside, or kNone.
    TurnedTap,     // The tap.
    Toppled,       // The bin; who hit it.
    EnteredBin,    // The bin.
    Labelled,      // The label; `watcher` saw `who`.
    Ticketed,      // The prop; who must pay, if anybody.
    Caught,        // kNone; who has the raccoon by the scruff.
    Thrown,        // The prop, which lands at `where`; who threw it.
    Delivered,     // The address; what arrived, which may be the raccoon.
    Returned,      // The prop, which found its own way home from `where`.
    Soaked,        // kNone; who.
    Quarrelled,    // How many are now arguing; who joined.
    Pecked,        // The prop; the bird.
    DoorOpened,    // The door.
    DoorShut,      // The door.
    Honked,        // The car's serial.
    Sped,          // Miles an hour.
    TaskDone,      // The task.
    Photographed,  // The slot of `State::snapshots` that this tick's picture belongs in.
  };

  Kind kind = Kind::Swiped;
  int which = kNone;
  vec2 where{0};
  Thing who;
  int watcher = kNone;
};

}  // namespace corner
