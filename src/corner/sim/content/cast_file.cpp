// cast.json and props.json.
#include "corner/sim/content/reading.h"

namespace corner {
namespace {

using core::Node;

int readEvening(const Node& node, int fallback) { return node.integerOr(fallback, 1, kEvenings); }

Stop readStop(const Node& node, const Index& index) {
  Stop stop{node["id"] ? node["id"].text() : "", readPoint(node["at"]), readHeading(node["heading"]),
            readTicks(node["wait"])};
  if (node["evenings"]) stop.evenings = {};
  for (const Node& evening : node["evenings"].items()) stop.evenings.add(readEvening(evening, 1));
  stop.sleeps = node["sleeps"].flagOr(false);
  stop.pushes = readOptional(node["pushes"], index.props);
  stop.delivers = readOptional(node["delivers"], index.addresses);
  return stop;
}

}  // namespace

Role readRole(const Node& node, const Index& index) {
  Role role{node["id"].text(), readOptional(node["turf"], index.turfs), readEvening(node["from"], 1)};
  for (const Node& trait : node["traits"].items())
    role.traits.add(static_cast<Trait>(trait.oneOf(kTraitNames)));
  role.start = readPoint(node["start"]);
  role.walk = readSpeed(node["walk"]);
  role.run = readSpeed(node["run"]);
  role.sight = node["sight"].number(1, 30);
  role.crown = node["crown"].numberOr(role.crown, 0.1F, 3);
  role.vehicle = readOptional(node["drives"], index.props);
  if (node["loves"]) role.loves = static_cast<Tag>(node["loves"].oneOf(kTagNames));
  role.shy = node["shy"].numberOr(role.shy, 0.5F, 6);
  role.hose = node["hose"].numberOr(0, 0, 8);
  for (const Node& stop : node["routine"].items(1)) role.routine.push_back(readStop(stop, index));
  for (int evening = role.from; evening <= kEvenings; ++evening) {
    const auto tonight = [&](const Stop& stop) { return stop.evenings.has(evening); };
    if (std::ranges::none_of(role.routine, tonight))
      node["routine"].expected("a stop for evening " + std::to_string(evening));
  }
  return role;
}

PropKind readProp(const Node& node, const Index& index) {
  PropKind prop{node["id"].text(), readOptional(node["owner"], index.cast),
                readOptional(node["label"], index.labels)};
  for (const Node& tag : node["tags"].items()) prop.tags.add(static_cast<Tag>(tag.oneOf(kTagNames)));
  if (prop.is(Tag::Hat) || prop.is(Tag::Guarded) || prop.is(Tag::Prize))
    prop.owner = node["owner"].oneOf(index.cast);
  prop.evenings = {};
  const int until = readEvening(node["until"], kEvenings);
  for (int evening = readEvening(node["from"], 1); evening <= until; ++evening) prop.evenings.add(evening);
  if (!prop.is(Tag::Hat)) prop.home = readPoint(node["home"]);
  prop.heading = readHeading(node["heading"]);
  prop.perch = node["perch"].numberOr(0, 0, 2);
  for (int evening = 1; evening <= kEvenings; ++evening) {
    const Node start = node["starts"] ? node["starts"][std::to_string(evening)] : node["starts"];
    prop.starts[evening] = start ? readPoint(start) : prop.home;
  }
  prop.bulk = node["bulk"].numberOr(0, 0, 1);
  prop.room = node["room"].integerOr(0, 0, kMaxProps);
  prop.seat = node["seat"].tripleOr(vec3(0));
  if (node["speed"] || prop.is(Tag::Rolls)) prop.speed = readSpeed(node["speed"]);
  prop.address = readOptional(node["address"], index.addresses);
  if (const Node lift = node["lift"])
    prop.lift = Lift{lift["top"].triple(), readPoint(lift["landing"]), readPoint(lift["controls"])};
  return prop;
}

}  // namespace corner
