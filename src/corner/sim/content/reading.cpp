#include "corner/sim/content/reading.h"

namespace corner {

using core::Node;

int readTicks(const Node& seconds) { return core::ticks(seconds.number(0.05F, 600)); }
float readHeading(const Node& degrees) { return core::radians(degrees.numberOr(0, -180, 180)); }
float readSpeed(const Node& speed) { return speed.number(0.2F, 12); }

vec2 readPoint(const Node& node) {
  const vec2 point = node.pair();
  if (glm::clamp(point, -100.0F, 100.0F) == point) return point;
  node.expected("a point within 100 m of the pole");
  return vec2(0);
}

std::vector<Node> itemsUpTo(const Node& list, int limit, int atLeast) {
  std::vector<Node> items = list.items(atLeast);
  if (std::ssize(items) > limit) list.fail("more than the limit of " + std::to_string(limit));
  while (std::ssize(items) > limit) items.pop_back();
  return items;
}

Ids idsIn(const Node& list, int limit) {
  Ids ids;
  for (const Node& node : itemsUpTo(list, limit)) {
    std::string id = node["id"].text();
    if (core::indexOf(ids, id) >= 0) node["id"].fail("\"" + id + "\" already names something else");
    ids.push_back(std::move(id));
  }
  return ids;
}

int readOptional(const Node& node, const Ids& ids) { return node ? node.oneOf(ids) : kNone; }

}  // namespace corner
