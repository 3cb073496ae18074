// places.json, and the turfs of rules.json.
#include "corner/sim/content/reading.h"

namespace corner {
namespace {

using core::Node;

std::vector<vec2> readPoints(const Node& list, int atLeast) {
  std::vector<vec2> points;
  for (const Node& point : list.items(atLeast)) points.push_back(readPoint(point));
  return points;
}

Area readArea(const Node& node) { return {node["id"].text(), readPoints(node["outline"], 3)}; }

Door readDoor(const Node& node, const Index& index) {
  return {node["id"].text(),
          readPoint(node["from"]),
          readPoint(node["to"]),
          node["inside"].oneOf(index.zones),
          node["label"].oneOf(index.labels),
          readTicks(node["opens"]),
          readOptional(node["keeper"], index.cast),
          readOptional(node["doorstop"], index.props)};
}

}  // namespace

void readPlaces(const Node& file, const Node& turfs, const Index& index, Places& places) {
  for (const Node& node : turfs.items(2)) places.turfs.push_back({readArea(node)});
  for (const Node& node : file["zones"].items()) {
    places.zones.push_back({readArea(node), node["aloft"].flagOr(false), node["water"].flagOr(false),
                            node["downhill"] ? readPoint(node["downhill"]) : vec2(0)});
  }
  for (const Node& node : itemsUpTo(file["doors"], kMaxDoors, 0))
    places.doors.push_back(readDoor(node, index));
  for (const Node& node : file["barriers"].items()) {
    places.barriers.push_back(
        {node["id"].text(), node["opens"].integer(2, kEvenings), readPoints(node["line"], 2)});
  }
  for (const Node& node : file["addresses"].items()) {
    places.addresses.push_back(
        {node["id"].text(), readPoint(node["at"]), readOptional(node["lift"], index.props)});
  }
  const Node roof = file["roof"];
  places.roof = {readPoint(roof["min"]), readPoint(roof["max"]), roof["height"].number(2, 12),
                 roof["landing"].number(-100, 100)};
  const Node sign = file["speedSign"];
  places.speedSign = {readPoint(sign["at"]), sign["range"].number(1, 50), sign["limit"].integer(1, 99)};
  for (const vec2 corner : readPoints(file["bounds"], 2)) {
    places.min = glm::min(places.min, corner);
    places.max = glm::max(places.max, corner);
  }
  const vec2 size = places.max - places.min;
  if (glm::min(size.x, size.y) < 10) file["bounds"].expected("two corners at least 10 m apart each way");
}

}  // namespace corner
