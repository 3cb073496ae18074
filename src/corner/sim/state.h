// One moment of the evening: all that the rules remember, and what happened on the last tick.
// `people`, `props`, `doors` and `doneAt` run parallel to the lists in Rules.
#pragma once

#include "core/fixed_vector.h"
#include "core/random.h"
#include "corner/sim/bodies.h"
#include "corner/sim/event.h"
#include "corner/sim/rules.h"

namespace corner {

constexpr int kMaxCars = 14;
constexpr int kMaxSnapshots = 6;

// Where the evening has got to. The player is in control throughout, until the newsletter.
enum class Act : uint8_t {
  // The first minute of the first evening.
  Crust,     // Out of the drain, toward the bait.
  Charge,    // PEST: the rivals are on their way.
  Quarrel,   // "Not my pole."
  Title,     // The cone has landed beside the raccoon.
  Dress,     // Paw pulses, until the cone is worn and seen.
  Roadwork,  // The traffic is being stopped.

  Play,  // The list is out.

  // The end of the last evening.
  Van,        // The news van drives up, and the officials gather at the pole.
  Claims,     // All four claim it.
  Verdict,    // The printer names the owner.
  Spotlight,  // The cones follow the raccoon, and every bin is open.

  Newsletter,
};

// What `Command::choice` means.
enum Choice : uint8_t {
  kCallItANight = 1,  // To the newsletter, once `Evening::mayLeave()`.
  kNextEvening = 2,   // From the newsletter.
  kStayOut = 3,       // From the newsletter, back into this evening.
  kFirstHint = 10,    // Plus a task's index in Rules: ask for its hint, and again for its next one.
};

struct Guide {
  // The task that is being hinted at, which of its ways, and whether the player asked.
  int task = kNone;
  int way = 0;
  bool asked = false;
  // Since a task was last done, and since this hint began.
  int idleTicks = 0;
  int ticks = 0;
  // While `task` is set, the lizard does push-ups here, beside this prop.
  int prop = kNone;
  vec2 lizard{0};
};

// A moment that a watcher kept for the newsletter.
struct Snapshot {
  // In rising order of news value: a better picture replaces a worse.
  enum class Story : uint8_t { Label, Caught, Argument, Soaking, Task, Owner };

  Story story = Story::Label;
  // The label or the task.
  int which = kNone;
  Thing subject;
  vec3 spot{0};
  int watcher = 0;
  int tick = 0;
};

struct DoorState {
  // From 0, shut, to 1.
  float open = 0;
  int holdTicks = 0;
};

enum class Signal : uint8_t { Green, Amber, Red };

struct State {
  int evening = 1;
  int tick = 0;
  core::Random random{0};
  Act act = Act::Play;
  int actTicks = 0;

  Raccoon raccoon;
  // Only those that are up this evening.
  core::FixedVector<Watcher, kMaxWatchers> watchers;
  core::FixedVector<Person, kMaxPeople> people;
  core::FixedVector<Prop, kMaxProps> props;
  core::FixedVector<DoorState, kMaxDoors> doors;

  core::FixedVector<Car, kMaxCars> cars;
  std::array<int, kMaxLanes> nextCarTicks{};
  int carsSent = 0;
  Signal signal = Signal::Green;
  int signalTicks = 0;
  // From `Act::Van` on.
  bool vanHere = false;
  vec2 van{0};

  int sprayTicks = 0;
  // What the speed sign shows, in miles an hour (0 is blank), and how much longer it flashes.
  int signReading = 0;
  int signFlashTicks = 0;
  // Not counting the one that opens the first evening.
  int arguments = 0;
  int timesCaught = 0;
  // How often the watchers have labelled the raccoon, in whatever dress.
  int sightings = 0;

  // For every evening's tasks: the tick on which it was done, 0 if before this run, or kNone.
  core::FixedVector<int, kMaxTasks> doneAt;
  // The newsletter has been read once, so it no longer comes by itself.
  bool stayedOut = false;
  bool wantsNextEvening = false;
  Guide guide;
  core::FixedVector<Snapshot, kMaxSnapshots> snapshots;
  core::FixedVector<Event, 32> events;

  [[nodiscard]] uint32_t hash() const;
};

}  // namespace corner
