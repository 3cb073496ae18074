// One moment of the evening: all that the rules remember, and what happened on the last tick.
#pragma once

#include "core/fixed_vector.h"
#include "core/random.h"
#include "corner/sim/rules.h"
#include "world/navigator.h"

namespace corner {

// Where a prop's index is expected: the raccoon itself, or the bin.
constexpr int kRaccoon = -2;
constexpr int kBin = -3;
constexpr int kMaxCars = 10;

struct Raccoon {
  enum class Mode : uint8_t { Free, Climbing, InBin, Held, Tumbling };

  vec2 position{0};
  vec2 velocity{0};
  float heading = 0;
  Mode mode = Mode::Free;
  int modeTicks = 0;
  int carried = kNone;
  int worn = kNone;
  // How long Paw has been down, and whether letting go of it should put something down.
  int pawTicks = 0;
  bool pawDrops = false;
  int chitterTicks = 0;
  int stillTicks = 0;

  void become(Mode next) {
    mode = next;
    modeTicks = 0;
  }
  [[nodiscard]] bool inTheOpen() const { return mode == Mode::Free || mode == Mode::Climbing; }
};

struct Prop {
  enum class Place : uint8_t { Home, Loose, Carried, Worn, Held };

  Place place = Place::Home;
  vec2 position{0};
  float heading = 0;
  int looseTicks = 0;
  // The watcher labels a loose prop once each time it is put down.
  bool reported = false;
};

// In rising order of priority, a group to a line.
// clang-format off
enum class Activity : uint8_t {
  Routine, Puzzled,
  Fetch, Stoop, PutAway,
  Alert, Chase, Balk,
  Answer, Wait, Halt, Ticket,
  Argue, Evict,
  Startled, Soaked,
};
// clang-format on
constexpr int kActivities = static_cast<int>(Activity::Soaked) + 1;

struct Summons {
  int label = kNone;
  // The prop that earned the label, or kRaccoon.
  int subject = kNone;
  vec2 spot{0};
};

struct Official {
  vec2 position{0};
  float heading = 0;
  float speed = 0;
  Activity activity = Activity::Routine;
  int ticks = 0;
  // How long they have stood where this activity takes them.
  int arrivedTicks = 0;
  // The mess that has their attention, and which thing it is.
  vec2 focus{0};
  int errand = kNone;
  vec2 destination{0};
  world::Path path;
  int routineStop = 0;
  Summons summons;
  int holding = kNone;
  int rival = kNone;
  bool sawDressing = false;
  int unseenTicks = 0;
  // These count down.
  int listenTicks = 0;
  int wetTicks = 0;
  int truceTicks = 0;
};

struct Watcher {
  enum class Phase : uint8_t { Sweep, Listen, Notice, Announce };

  Phase phase = Phase::Sweep;
  int ticks = 0;
  float heading = 0;
  float halfAngle = 0;
  // From 0 to 1, as it makes up its mind.
  float certainty = 0;
  int stop = 0;
  float listenHeading = 0;
  int subject = kNone;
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

struct Event {
  enum class Kind : uint8_t {
    Swiped,
    Took,
    Dropped,
    Wore,
    Chittered,
    TurnedTap,
    Labelled,
    Ticketed,
    Toppled,
    EnteredBin,
    TaskDone,
  };

  Kind kind = Kind::Swiped;
  // A prop, a label or a task, as the kind suggests.
  int which = kNone;
  vec2 where{0};
};

struct State {
  int tick = 0;
  core::Random random{0};
  Raccoon raccoon;
  Watcher watcher;
  core::FixedVector<Official, kMaxOfficials> officials;
  core::FixedVector<Prop, kMaxProps> props;
  core::FixedVector<Car, kMaxCars> cars;
  std::array<int, kMaxLanes> nextCarTicks{};
  int carsSent = 0;
  bool binDown = false;
  float binFallHeading = 0;
  int sprayTicks = 0;
  // Not counting the one that opens the evening.
  int arguments = 0;
  int timesCaught = 0;
  // The tick on which each task was done, or kNone.
  core::FixedVector<int, kMaxTasks> doneAt;
  core::FixedVector<Event, 16> events;

  [[nodiscard]] uint32_t hash() const;
};

}  // namespace corner
