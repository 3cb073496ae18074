#include "corner/sim/rules.h"

#include <array>

namespace corner {
namespace {

using core::Node;

int readTicks(const Node& seconds) { return core::ticks(seconds.number(0.05F, 600)); }
float readHeading(const Node& degrees) { return core::radians(degrees.numberOr(0, -180, 180)); }
float readSpeed(const Node& speed) { return speed.number(0.2F, 12); }

vec2 readPoint(const Node& node) {
  const vec2 point = node.pair();
  if (glm::clamp(point, -100.0F, 100.0F) != point) node.expected("a point within 100 m of the pole");
  return point;
}

std::vector<Node> itemsUpTo(const Node& list, int limit) {
  std::vector<Node> items = list.items(1);
  if (std::ssize(items) > limit) list.fail("more than the limit of " + std::to_string(limit));
  return items;
}

template <typename Range>
std::string readNewId(const Node& node, const Range& others) {
  std::string id = node["id"].text();
  if (core::indexOf(others, id) >= 0) node["id"].fail("\"" + id + "\" already names something else");
  return id;
}

RaccoonRules readRaccoon(const Node& node) {
  return {
      readPoint(node["start"]), readHeading(node["heading"]),         readSpeed(node["scamper"]),
      readSpeed(node["laden"]), node["reach"].number(0.8F, 3),        readTicks(node["holdToWear"]),
      readTicks(node["climb"]), node["chitterCarries"].number(0, 50), node["chitterStartles"].number(0, 50)};
}

WatcherRules readWatcher(const Node& node) {
  WatcherRules watcher{node["at"].triple(),
                       node["near"].number(0.1F, 2),
                       node["range"].number(3, 20),
                       core::radians(node["wide"].number(5, 60) / 2),
                       core::radians(node["narrow"].number(5, 60) / 2),
                       core::radians(node["sweep"].number(1, 360)),
                       core::radians(node["track"].number(1, 360)),
                       readTicks(node["notice"]),
                       readTicks(node["announce"]),
                       readTicks(node["rest"]),
                       {}};
  for (const Node& stop : node["stops"].items(1)) {
    watcher.stops.push_back({vec2(0), readHeading(stop["heading"]), readTicks(stop["wait"])});
  }
  return watcher;
}

TrafficRules readTraffic(const Node& node) {
  TrafficRules traffic{readSpeed(node["cruise"]),
                       node["gap"].pair(),
                       readTicks(node["halt"]),
                       readPoint(node["haltFrom"]),
                       {}};
  if (glm::clamp(traffic.gapSeconds, 2.0F, 600.0F) != traffic.gapSeconds) {
    node["gap"].expected("two times from 2 to 600 seconds");
  }
  for (const Node& lane : itemsUpTo(node["lanes"], kMaxLanes)) {
    const bool east = lane["toward"].oneOf(std::array{"east", "west"}) == 0;
    traffic.lanes.push_back(
        {lane["z"].number(-100, 100), east ? 1.0F : -1.0F, lane["stopLine"].number(-50, 50)});
  }
  return traffic;
}

Role readRole(const Node& node, const Rules& rules) {
  Role role{readNewId(node, rules.cast),
            node["turf"].oneOf(rules.turfs),
            readPoint(node["start"]),
            readSpeed(node["walk"]),
            readSpeed(node["run"]),
            node["sight"].number(1, 30),
            {}};
  for (const Node& stop : node["routine"].items(1)) {
    role.routine.push_back({readPoint(stop["at"]), readHeading(stop["heading"]), readTicks(stop["wait"])});
  }
  return role;
}

PropKind readProp(const Node& node, const Rules& rules) {
  PropKind prop{readNewId(node, rules.props)};
  for (const Node& tag : node["tags"].items()) {
    (tag.oneOf(std::array{"wearable", "hat"}) == 0 ? prop.wearable : prop.hat) = true;
  }
  if (node["owner"] || prop.hat) prop.owner = node["owner"].oneOf(rules.cast);
  if (!prop.hat) prop.home = readPoint(node["home"]);
  prop.heading = readHeading(node["heading"]);
  prop.label = node["label"].oneOf(rules.labels);
  return prop;
}

Task readTask(const Node& node, const Rules& rules) {
  Task task{static_cast<Goal>(node["goal"].oneOf(std::array{"in-bin", "queue", "wet", "argument"}))};
  if (task.goal == Goal::Queue) task.cars = node["cars"].integer(1, 8);
  if (task.goal == Goal::Wet) task.who = node["who"].oneOf(rules.cast);
  return task;
}

vec2 markerAt(core::Reader& reader, const world::Level& level, const std::string& id) {
  const int index = core::indexOf(level.markers, id);
  if (index < 0) reader.fail("corner/scenery: no part has the id \"" + id + "\", which the rules need");
  return index < 0 ? vec2(0) : core::flat(level.markers[index].position);
}

}  // namespace

Rules readRules(core::Reader& reader, const world::Level& level) {
  const Node file = reader.open("corner/rules.json");
  Rules rules{readRaccoon(file["raccoon"]), readWatcher(file["watcher"]), readTraffic(file["traffic"])};
  for (const Node& node : file["turfs"].items(2)) {
    Turf turf{readNewId(node, rules.turfs), {}};
    for (const Node& point : node["outline"].items(3)) turf.outline.push_back(readPoint(point));
    rules.turfs.push_back(std::move(turf));
  }
  for (const Node& node : itemsUpTo(reader.open("corner/cast.json"), kMaxOfficials)) {
    rules.cast.push_back(readRole(node, rules));
    if (!reader.failed()) rules.turfs[rules.cast.back().turf].owner = static_cast<int>(rules.cast.size()) - 1;
  }
  for (const Node& node : file["labels"].items(1)) {
    const int response = node["response"].oneOf(std::array{"none", "chase", "halt", "ticket", "tidy"});
    rules.labels.push_back({readNewId(node, rules.labels),
                            node["summons"] ? node["summons"].oneOf(rules.cast) : kNone,
                            static_cast<Response>(response)});
  }
  for (const Node& node : itemsUpTo(reader.open("corner/props.json"), kMaxProps)) {
    rules.props.push_back(readProp(node, rules));
  }
  for (const Node& node : itemsUpTo(reader.open("corner/tasks.json"), kMaxTasks)) {
    rules.tasks.push_back(readTask(node, rules));
  }

  rules.bin = markerAt(reader, level, "bin");
  rules.tap = markerAt(reader, level, "tap");
  rules.sprinkler = markerAt(reader, level, "sprinkler");
  rules.sprayRadius = file["sprinkler"]["radius"].number(0.5F, 6);
  rules.sprayTicks = readTicks(file["sprinkler"]["runs"]);
  rules.argumentTicks = readTicks(file["argument"]["lasts"]);
  rules.openingTicks = readTicks(file["argument"]["opening"]);
  rules.truceTicks = readTicks(file["argument"]["truce"]);
  return rules;
}

}  // namespace corner
