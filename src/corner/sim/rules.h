// Everything the simulation is told by assets/corner/: places, cast, props, labels, tasks and tuning.
// Read once and never changed. Angles are radians, and evenings count from 1.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/json_reader.h"
#include "corner/sim/activity.h"
#include "corner/sim/places.h"

namespace corner {

// What a label brings about. Doors say for themselves which label opens them.
enum class Response : uint8_t { None, Chase, Halt, Ticket, Tidy, Deliver, Raise, Flash };

struct Label {
  std::string id;
  // Who handles it, wherever it is seen. With no handler, it is the owner of the turf.
  int handler = kNone;
  Response response = Response::None;
  // The owner of the turf comes too, which starts an argument.
  bool disputed = false;
  // For Ticket, the address that things are impounded at. For Raise, the prop that goes up.
  int garage = kNone;
  int lift = kNone;
};

// Somewhere to face, and for how long: a step of a routine, or of a watcher's sweep.
struct Stop {
  // Optional: the view chooses a manner by it.
  std::string id;
  vec2 position{0};
  float heading = 0;
  int ticks = 0;
  Set<int> evenings{~0U};
  bool sleeps = false;
  // A prop to push here, and the address at which whatever rides on it is then unloaded.
  int pushes = kNone;
  int delivers = kNone;
};

enum class Trait : uint8_t {
  Official,  // Argues, and holds the key to every door.
  Nosy,      // Comes to see about a noise on their turf.
  Animal,
  Scary,  // Everybody keeps away.
  Pecks,
};

enum class Tag : uint8_t {
  Wearable,
  Hat,  // Its home is its owner's head.
  Shiny,
  Rolls,
  Floats,
  Fixed,    // Cannot be picked up.
  Rides,    // The raccoon can get on.
  Cover,    // People overlook a raccoon that sits still on it.
  Bin,      // Can be climbed into, and toppled.
  Tap,      // Runs the sprinkler.
  Guarded,  // Cannot be taken from under its owner's nose.
  Edible,
  Small,    // Fits in a parcel.
  Teeters,  // Falls on the head of anything scary that passes under its home.
  Loud,     // Put down, it calls the owner of every turf nearby.
  Ornament,
  Prize,    // Hung up, it is claimed.
  Gathers,  // Whatever lands beside it is hung on it, and nobody will touch it there.
};

struct Role {
  std::string id;
  // The turf that they own, if any.
  int turf = kNone;
  int from = 1;
  Set<Trait> traits;
  vec2 start{0};
  float walk = 1;
  float run = 1;
  float sight = 1;
  // The height of the top of the head, where a hat goes.
  float crown = 1.7F;
  int hat = kNone;
  // A prop that they drive to a summons.
  int vehicle = kNone;
  // An animal follows props with this tag, and stops `shy` of one that is on dry land.
  std::optional<Tag> loves;
  float shy = 1;
  // How far their hose sprays when they are startled; 0 with no hose.
  float hose = 0;
  std::vector<Stop> routine;
};

// A prop that goes up to the roof.
struct Lift {
  vec3 top{0};
  vec2 landing{0};
  vec2 controls{0};
};

struct PropKind {
  std::string id;
  int owner = kNone;
  // With none, the watchers take no notice of it.
  int label = kNone;
  Set<Tag> tags;
  Set<int> evenings{~0U};
  vec2 home{0};
  float heading = 0;
  // How far off the ground its home is.
  float perch = 0;
  // Where it lies at the start of each evening, which is usually its home. Index 0 is unused.
  std::array<vec2, kEvenings + 1> starts{};
  // Its radius, if the raccoon must go round it.
  float bulk = 0;
  // How many props can be put on it, and where they and a rider sit, in its own space.
  int room = 0;
  vec3 seat{0};
  // Its top speed, if it rolls.
  float speed = 0;
  // A parcel's pictured address.
  int address = kNone;
  std::optional<Lift> lift;

  [[nodiscard]] bool is(Tag tag) const { return tags.has(tag); }
};

// A question about how things stand. Tasks are these, and so is whatever autoplay waits for.
struct Goal {
  enum class Kind : uint8_t {
    InBin,
    Queue,
    Wet,
    Argument,
    Delivered,
    Stolen,
    Ticketed,
    Speeding,
    Inside,
    Toured,
    Doing,
    Labelled,
    Adorned,
    Near,
    Open,
    Watched,
  };

  Kind kind = Kind::InBin;
  // With nothing named, Doing asks about anybody.
  Thing who;
  // Cars, sides of an argument, or ornaments.
  int count = 0;
  // A zone, a label, a door or an activity, as the kind suggests.
  int which = kNone;
  Set<int> turfs;
  vec2 point{0};
  float radius = 0;
};

struct Task {
  std::string id;
  int evening = 1;
  Goal goal;
  // What the lizard does push-ups beside: a prop for each way of doing it.
  std::vector<int> points;
};

struct RaccoonRules {
  vec2 start{0};
  float heading = 0;
  float scamper = 1;
  float laden = 1;
  float reach = 1;
  int holdTicks = 1;
  int climbTicks = 1;
  float chitterCarries = 1;
  float chitterStartles = 1;
};

// `wide` and `narrow` are measured from the middle of the cone to its edge.
struct WatcherRules {
  int from = 1;
  vec3 eye{0};
  float near = 1;
  float range = 2;
  float wide = 1;
  float narrow = 1;
  float sweepRate = 1;
  float trackRate = 1;
  int noticeTicks = 1;
  int announceTicks = 1;
  int restTicks = 1;
  std::vector<Stop> stops;
};

struct Lane {
  float z = 0;
  // 1 runs east and -1 west.
  float direction = 1;
  float stopLine = 0;
};

struct TrafficRules {
  float cruise = 1;
  // The shortest and longest time between cars.
  vec2 gapSeconds{1};
  int haltTicks = 1;
  vec2 haltFrom{0};
  // Green, amber and red.
  std::array<int, 3> signalTicks{};
  std::vector<Lane> lanes;
};

// The two set pieces: the first minute of the first evening, and the end of the last.
struct StoryRules {
  int bait = 0;
  int disguise = 0;
  // The first drives up to `kerb`, and the second meets them at `pavement`.
  std::array<int, 2> rivals{};
  vec2 kerb{0};
  vec2 pavement{0};
  // The news van drives from one to the other.
  vec2 vanFrom{0};
  vec2 vanTo{0};
  int lizardTicks = 1;
};

struct Rules : Places {
  RaccoonRules raccoon;
  TrafficRules traffic;
  StoryRules story;
  // In the order in which they go up.
  std::vector<WatcherRules> watchers;
  std::vector<Label> labels;
  std::vector<Role> cast;
  std::vector<PropKind> props;
  // Those of every evening, in order.
  std::vector<Task> tasks;

  vec2 sprinkler{0};
  float sprayRadius = 1;
  int sprayTicks = 1;
  int argumentTicks = 1;
  int openingTicks = 1;
  int truceTicks = 1;
};

// Ask `reader.failed()` before using them.
Rules readRules(core::Reader& reader, const world::Level& level);
Goal readGoal(const core::Node& node, const Rules& rules);
// "raccoon", or the id of a prop or of one of the cast.
Thing readThing(const core::Node& node, const Rules& rules);

}  // namespace corner
