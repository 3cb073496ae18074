// rules.json and tasks.json, and the order in which everything is read.
#include "corner/sim/content/reading.h"

namespace corner {
namespace {

using core::Node;

// As many as the to-do list has room for.
constexpr int kListRows = 6;

RaccoonRules readRaccoon(const Node& node) {
  return {
      readPoint(node["start"]), readHeading(node["heading"]),         readSpeed(node["scamper"]),
      readSpeed(node["laden"]), node["reach"].number(0.8F, 3),        readTicks(node["holdToWear"]),
      readTicks(node["climb"]), node["chitterCarries"].number(0, 50), node["chitterStartles"].number(0, 50)};
}

void readStation(const Node& node, WatcherRules& watcher) {
  watcher.eye = node["at"].triple();
  watcher.range = node["range"].number(3, 20);
  watcher.stops.clear();
  for (const Node& stop : node["stops"].items(1)) {
    watcher.stops.push_back({"", vec2(0), readHeading(stop["heading"]), readTicks(stop["wait"])});
  }
}

// The later ones are the same make as the first.
std::vector<WatcherRules> readWatchers(const Node& first, const Node& more) {
  WatcherRules watcher{.near = first["near"].number(0.1F, 2),
                       .wide = core::radians(first["wide"].number(5, 60) / 2),
                       .narrow = core::radians(first["narrow"].number(5, first["wide"].number(5, 60)) / 2),
                       .sweepRate = core::radians(first["sweep"].number(1, 360)),
                       .trackRate = core::radians(first["track"].number(1, 360)),
                       .noticeTicks = readTicks(first["notice"]),
                       .announceTicks = readTicks(first["announce"]),
                       .restTicks = readTicks(first["rest"])};
  readStation(first, watcher);
  std::vector<WatcherRules> watchers{watcher};
  for (const Node& node : itemsUpTo(more, kMaxWatchers - 1, 0)) {
    watcher.from = node["from"].integer(watcher.from, kEvenings);
    readStation(node, watcher);
    watchers.push_back(watcher);
  }
  return watchers;
}

TrafficRules readTraffic(const Node& node) {
  TrafficRules traffic{readSpeed(node["cruise"]), node["gap"].pair(), readTicks(node["halt"]),
                       readPoint(node["haltFrom"])};
  if (glm::clamp(traffic.gapSeconds, 2.0F, 600.0F) != traffic.gapSeconds) {
    node["gap"].expected("two times from 2 to 600 seconds");
  }
  int aspect = 0;
  for (const Node& seconds : itemsUpTo(node["signal"], 3, 3))
    traffic.signalTicks[aspect++] = readTicks(seconds);
  for (const Node& lane : itemsUpTo(node["lanes"], kMaxLanes)) {
    const bool east = lane["toward"].oneOf(std::array{"east", "west"}) == 0;
    traffic.lanes.push_back(
        {lane["z"].number(-100, 100), east ? 1.0F : -1.0F, lane["stopLine"].number(-50, 50)});
  }
  return traffic;
}

StoryRules readStory(const Node& node, const Index& index) {
  StoryRules story{node["bait"].oneOf(index.props), node["disguise"].oneOf(index.props)};
  int rival = 0;
  for (const Node& id : itemsUpTo(node["rivals"], 2, 2)) story.rivals[rival++] = id.oneOf(index.cast);
  story.kerb = readPoint(node["kerb"]);
  story.pavement = readPoint(node["pavement"]);
  for (const Node& point : itemsUpTo(node["van"], 2, 2)) {
    story.vanFrom = story.vanTo;
    story.vanTo = readPoint(point);
  }
  story.lizardTicks = readTicks(node["lizard"]);
  return story;
}

Label readLabel(const Node& node, const Index& index) {
  Label label{node["id"].text(), readOptional(node["summons"], index.cast),
              static_cast<Response>(node["response"].oneOf(kResponseNames)), node["disputed"].flagOr(false),
              readOptional(node["garage"], index.addresses)};
  if (label.response == Response::Raise) label.lift = node["lift"].oneOf(index.props);
  return label;
}

Task readTask(const Node& node, const Rules& rules) {
  Task task{node["id"].text(), node["evening"].integer(1, kEvenings), readGoal(node, rules)};
  const Thing who = task.goal.who;
  if ((who.asProp() != kNone && !rules.props[who.index].evenings.has(task.evening)) ||
      (who.asPerson() != kNone && rules.cast[who.index].from > task.evening)) {
    node["who"].expected("somebody or something that is out on that evening");
  }
  for (const Node& id : node["points"].items(1)) {
    task.points.push_back(id.oneOf(rules.props));
    if (!rules.props[task.points.back()].evenings.has(task.evening))
      id.expected("a prop that is out on that evening");
  }
  return task;
}

// What can only be checked, or filled in, once both sides have been read.
void connect(core::Reader& reader, Rules& rules) {
  for (int person = 0; person < std::ssize(rules.cast); ++person) {
    const Role& role = rules.cast[person];
    if (role.turf != kNone) rules.turfs[role.turf].owner = person;
    if (role.vehicle != kNone && rules.props[role.vehicle].speed == 0)
      reader.fail("corner/cast.json: " + role.id + " drives a prop that has no \"speed\"");
  }
  for (int prop = 0; prop < std::ssize(rules.props); ++prop) {
    if (rules.props[prop].is(Tag::Hat)) rules.cast[rules.props[prop].owner].hat = prop;
  }
  const auto requireLift = [&](int prop) {
    if (prop != kNone && !rules.props[prop].lift)
      reader.fail("corner/props.json: " + rules.props[prop].id + " is used as a lift, and has no \"lift\"");
  };
  for (const Label& label : rules.labels) requireLift(label.lift);
  for (const Address& address : rules.addresses) requireLift(address.lift);
}

}  // namespace

Rules readRules(core::Reader& reader, const world::Level& level) {
  const Node file = reader.open("corner/rules.json");
  const Node places = reader.open("corner/places.json");
  const Node cast = reader.open("corner/cast.json");
  const Node props = reader.open("corner/props.json");
  const Node tasks = reader.open("corner/tasks.json");
  constexpr int kPlenty = 32;
  const Index index{idsIn(file["turfs"], kMaxTurfs), idsIn(file["labels"], kPlenty),
                    idsIn(cast, kMaxPeople),         idsIn(props, kMaxProps),
                    idsIn(places["zones"], kPlenty), idsIn(places["addresses"], kPlenty)};
  idsIn(tasks, kMaxTasks);

  Rules rules;
  readPlaces(places, file["turfs"], index, rules);
  rules.raccoon = readRaccoon(file["raccoon"]);
  rules.traffic = readTraffic(file["traffic"]);
  rules.story = readStory(file["story"], index);
  rules.watchers = readWatchers(file["watcher"], file["moreWatchers"]);
  for (const Node& node : file["labels"].items()) rules.labels.push_back(readLabel(node, index));
  for (const Node& node : cast.items()) rules.cast.push_back(readRole(node, index));
  for (const Node& node : props.items()) rules.props.push_back(readProp(node, index));
  if (reader.failed()) return rules;
  connect(reader, rules);
  for (const Node& node : tasks.items()) rules.tasks.push_back(readTask(node, rules));
  for (int evening = 1; evening <= kEvenings; ++evening) {
    const auto listed = std::ranges::count(rules.tasks, evening, &Task::evening);
    if (listed < 1 || listed > kListRows)
      tasks.expected("from 1 to " + std::to_string(kListRows) + " tasks on evening " +
                     std::to_string(evening));
  }

  const int sprinkler = core::indexOf(level.markers, "sprinkler");
  if (sprinkler < 0) reader.fail("corner/scenery: no part has the id \"sprinkler\", which the rules need");
  rules.sprinkler = sprinkler < 0 ? vec2(0) : core::flat(level.markers[sprinkler].position);
  rules.sprayRadius = file["sprinkler"]["radius"].number(0.5F, 6);
  rules.sprayTicks = readTicks(file["sprinkler"]["runs"]);
  rules.argumentTicks = readTicks(file["argument"]["lasts"]);
  rules.openingTicks = readTicks(file["argument"]["opening"]);
  rules.truceTicks = readTicks(file["argument"]["truce"]);
  return rules;
}

}  // namespace corner
