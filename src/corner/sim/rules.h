// Everything the simulation is told by assets/corner/: turfs, cast, props, labels, tasks and tuning.
// Read once and never changed. Things refer to each other by index, and kNone is nobody or nothing.
#pragma once

#include <string>
#include <vector>

#include "core/json_reader.h"
#include "world/level.h"

namespace corner {

constexpr int kNone = -1;
constexpr int kMaxOfficials = 4;
constexpr int kMaxProps = 16;
constexpr int kMaxTasks = 6;
constexpr int kMaxLanes = 2;
// The first label is the one that a bare raccoon gets.
constexpr int kBareLabel = 0;

struct Turf {
  std::string id;
  std::vector<vec2> outline;
  int owner = kNone;
};

enum class Response : uint8_t { None, Chase, Halt, Ticket, Tidy };

struct Label {
  std::string id;
  // Who handles it, wherever it is seen. The owner of the turf is called as well.
  int handler = kNone;
  Response response = Response::None;
};

// Somewhere to face, and for how long: a step of a routine, or of the watcher's sweep.
struct Stop {
  vec2 position{0};
  float heading = 0;
  int ticks = 0;
};

struct Role {
  std::string id;
  int turf = 0;
  vec2 start{0};
  float walk = 1;
  float run = 1;
  float sight = 1;
  std::vector<Stop> routine;
};

struct PropKind {
  std::string id;
  int owner = kNone;
  int label = 0;
  vec2 home{0};
  float heading = 0;
  bool wearable = false;
  // A hat's home is its owner's head.
  bool hat = false;
};

enum class Goal : uint8_t { InBin, Queue, Wet, Argument };

struct Task {
  Goal goal = Goal::InBin;
  int cars = 0;
  int who = kNone;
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

// Angles are radians; `wide` and `narrow` are measured from the middle of the cone to its edge.
struct WatcherRules {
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
  std::vector<Lane> lanes;
};

struct Rules {
  RaccoonRules raccoon;
  WatcherRules watcher;
  TrafficRules traffic;
  std::vector<Turf> turfs;
  std::vector<Label> labels;
  std::vector<Role> cast;
  std::vector<PropKind> props;
  std::vector<Task> tasks;

  vec2 bin{0};
  vec2 tap{0};
  vec2 sprinkler{0};
  float sprayRadius = 1;
  int sprayTicks = 1;
  int argumentTicks = 1;
  int openingTicks = 1;
  int truceTicks = 1;
};

// Ask `reader.failed()` before using them.
Rules readRules(core::Reader& reader, const world::Level& level);

}  // namespace corner
