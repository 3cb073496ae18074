// The state of everything that moves about: the raccoon, props, people and animals, watchers and cars.
#pragma once

#include "corner/sim/activity.h"
#include "corner/sim/thing.h"
#include "world/navigator.h"

namespace corner {

struct Raccoon {
  enum class Mode : uint8_t {
    Free,
    Climbing,  // Into `mount`, a bin.
    InBin,
    Held,  // By the scruff, by `holder`.
    Tumbling,
    Riding,  // On `mount`.
    Posted,  // Inside the parcel that it wears, in the arms of `holder`.
  };

  vec2 position{0};
  // Of its feet: on a seat, on the roof or falling. It is 0 while somebody holds it.
  float height = 0;
  vec2 velocity{0};
  float heading = 0;
  Mode mode = Mode::Free;
  int modeTicks = 0;
  int mount = kNone;
  int holder = kNone;
  bool onRoof = false;
  bool swimming = false;
  int carried = kNone;
  int worn = kNone;
  // How long Paw has been down, and whether letting go of it will still do something.
  int pawTicks = 0;
  bool pawPending = false;
  // What its load was offered to when Paw went down.
  Thing pawHost;
  // The stick has been let go since it got in or on, so the next push gets it out.
  bool settled = false;
  int chitterTicks = 0;
  int stillTicks = 0;
  // How long it has leant over the edge of the roof.
  int edgeTicks = 0;
  // The last address that it was delivered to.
  int deliveredTo = kNone;

  void become(Mode next) {
    mode = next;
    modeTicks = 0;
    settled = false;
    if (next == Mode::Free || next == Mode::Tumbling) mount = holder = kNone;
  }
  [[nodiscard]] bool inTheOpen() const {
    return !onRoof && height < 2 && (mode == Mode::Free || mode == Mode::Climbing || mode == Mode::Riding);
  }
};

struct Prop {
  enum class Place : uint8_t {
    Home,  // Undisturbed. A hat is on its owner's head.
    Loose,
    Carried,  // By the raccoon.
    Worn,     // By the raccoon.
    Held,     // In the hands of `host`, or driven or pushed by them.
    On,       // On the head of `host`, on its seat, inside it if it is a parcel, or hung on it.
    Ridden,   // Steered by the raccoon.
    Away,     // Eaten, or no part of this evening: not drawn.
  };

  Place place = Place::Away;
  Thing host;
  // Counts from 0 among the props that are on one host.
  int slot = 0;
  vec2 position{0};
  // Of its base. A prop in somebody's hands or on the raccoon has that body's own position and height.
  float height = 0;
  float heading = 0;
  // How long it has lain where it is, and how long since the raccoon had it.
  int looseTicks = 0;
  int awayTicks = 0;
  // The watchers label it once each time that it is put down, or chittered at.
  bool reported = false;
  // The turfs that other people have taken it to.
  Set<int> toured;
  // A bin that has fallen toward `heading`.
  bool toppled = false;
  // A lift stays up for `raiseTicks` more, and is `raised` from 0 to 1 of the way.
  int raiseTicks = 0;
  float raised = 0;

  [[nodiscard]] bool withRaccoon() const {
    return place == Place::Carried || place == Place::Worn || place == Place::Ridden;
  }
};

struct Summons {
  // kNone for a call that no watcher made: a radio, or a car's horn.
  int label = kNone;
  // The prop that earned the label, or the bare raccoon. With nothing, there is no summons.
  Thing subject;
  vec2 spot{0};
  int watcher = kNone;

  explicit operator bool() const { return static_cast<bool>(subject); }
};

// One of the cast, who may be an animal.
struct Person {
  // Whether they are in this evening at all, and whether they are shut away behind a barrier.
  bool present = false;
  bool fencedOff = false;
  vec2 position{0};
  float heading = 0;
  float speed = 0;
  bool swimming = false;
  Activity activity = Activity::Routine;
  int ticks = 0;
  // How long they have stood where this activity takes them.
  int arrivedTicks = 0;
  // Where their attention is, and the prop that they are seeing to.
  vec2 focus{0};
  int errand = kNone;
  // Where the thing in their hands is going.
  vec2 target{0};
  vec2 destination{0};
  world::Path path;
  int routineStop = 0;
  Summons summons;
  int holding = kNone;
  // What is on their head: their own hat, something that the raccoon put there, or kNone.
  int wearing = kNone;
  // The prop that they are driving (`Role::vehicle`) or pushing. A driver has its position and heading.
  int vehicle = kNone;
  // Who they are pointing at.
  int rival = kNone;
  bool sawDressing = false;
  int unseenTicks = 0;
  // The last label that a watcher gave them, and how many fines they owe.
  int label = kNone;
  int tickets = 0;
  // These count down.
  int listenTicks = 0;
  int wetTicks = 0;
  int truceTicks = 0;
  int boredTicks = 0;
  int hoseTicks = 0;

  [[nodiscard]] bool about() const { return present && !fencedOff; }
};

struct Watcher {
  enum class Phase : uint8_t { Sweep, Listen, Notice, Announce, Spotlight };

  Phase phase = Phase::Sweep;
  int ticks = 0;
  float heading = 0;
  float halfAngle = 0;
  // From 0 to 1, as it makes up its mind.
  float certainty = 0;
  int stop = 0;
  float listenHeading = 0;
  Thing subject;
  Summons verdict;
  // Until it has rested, it will not give the raccoon the same label in the same place.
  Summons lastRaccoon;
  int restTicks = 0;
  int tickets = 0;
};

struct Car {
  int serial = 0;
  int lane = 0;
  // Metres in its own direction of travel, from abreast of the pole.
  float along = 0;
  float speed = 0;
  int stoppedTicks = 0;
};

}  // namespace corner
