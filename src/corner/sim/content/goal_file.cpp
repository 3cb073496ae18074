// A goal, as tasks.json and autoplay.json write one.
#include "corner/sim/content/reading.h"

namespace corner {

using core::Node;

Thing readThing(const Node& node, const Rules& rules) {
  const std::string id = node.text();
  if (const int person = core::indexOf(rules.cast, id); person >= 0) return Thing::person(person);
  if (const int prop = core::indexOf(rules.props, id); prop >= 0) return Thing::prop(prop);
  if (id != "raccoon") node.expected("\"raccoon\", or the id of a prop or of one of the cast");
  return Thing::raccoon();
}

Goal readGoal(const Node& node, const Rules& rules) {
  using Kind = Goal::Kind;
  Goal goal{static_cast<Kind>(node["goal"].oneOf(kGoalNames))};
  const auto person = [&] { return Thing::person(node["who"].oneOf(rules.cast)); };
  const auto prop = [&] { return Thing::prop(node["who"].oneOf(rules.props)); };
  switch (goal.kind) {
    case Kind::InBin:
    case Kind::Delivered:
    case Kind::Speeding:
      break;
    case Kind::Queue:
      goal.count = node["cars"].integer(1, 8);
      break;
    case Kind::Argument:
      goal.count = node["sides"].integerOr(2, 2, kMaxPeople);
      break;
    case Kind::Wet:
    case Kind::Ticketed:
      goal.who = person();
      break;
    case Kind::Stolen:
      goal.who = prop();
      break;
    case Kind::Inside:
      goal.who = readThing(node["who"], rules);
      goal.which = node["zone"].oneOf(rules.zones);
      break;
    case Kind::Toured:
      goal.who = prop();
      for (const Node& turf : node["turfs"].items(1)) goal.turfs.add(turf.oneOf(rules.turfs));
      break;
    case Kind::Doing:
      if (node["who"]) goal.who = person();
      goal.which = node["activity"].oneOf(kActivityNames);
      break;
    case Kind::Labelled:
      goal.who = person();
      goal.which = node["label"].oneOf(rules.labels);
      break;
    case Kind::Adorned:
      goal.who = prop();
      goal.count = node["ornaments"].integer(1, kMaxProps);
      break;
    case Kind::Near:
      goal.who = readThing(node["who"], rules);
      goal.point = readPoint(node["at"]);
      goal.radius = node["by"].number(0.1F, 100);
      break;
    case Kind::Open:
      goal.which = node["door"].oneOf(rules.doors);
      break;
    case Kind::Watched:
      goal.who = readThing(node["who"], rules);
      break;
  }
  return goal;
}

}  // namespace corner
