#include "ship/view/story/script.h"

#include "core/transform.h"
#include "scene/hud.h"

namespace ship {
namespace {

using core::Node;

constexpr std::array kLeadNames{"chief", "knitter", "inspector"};
constexpr std::array kEffectNames{"startle", "openBrow", "confetti", "crown", "smile", "gift"};

// Long enough to read with half an eye.
int readingTime(const std::string& line) {
  return line.empty() ? 0 : core::ticks(1.4F) + 3 * static_cast<int>(line.size());
}

std::vector<Role> readRoles(const Node& list, const scene::Stage& stage) {
  std::vector<Role> roles;
  for (const Node& node : list.items(kLeadNames.size())) {
    Role role{node["id"].text(), scene::readLine(node["name"]), "#ship-" + node["id"].text(), {}};
    if (const Node build = node["build"]) role.build = figure::Build::read(build, stage);
    if (roles.size() < kLeadNames.size() && (role.id != kLeadNames[roles.size()] || !role.build))
      node.expected("the cast to begin with " + core::listNames(kLeadNames) + ", each with a build");
    if (roles.size() == kMaxRoles) node.fail("more than the limit of 8 roles");
    roles.push_back(role);
  }
  return roles;
}

Step readLine(const Node& node, const Node& says, const Script& script) {
  Step step;
  if (const Node who = node["who"]) step.who = who.oneOf(script.roles);
  if (const Node does = node["does"]) step.does = readAct(does);
  if (says) step.says = scene::readLine(says);
  step.lasts = readingTime(step.says);
  return step;
}

// Whatever `node` leaves out stays as it is in `shot`.
Shot readShot(const Node& node, const mat4& set, Shot shot) {
  if (const Node eye = node["eye"]) shot.eye = core::point(set, eye.triple());
  if (const Node focus = node["focus"]) shot.focus = core::point(set, focus.triple());
  if (const Node frames = node["frames"]) shot.frames = frames.pair();
  if (glm::distance(core::flat(shot.eye), core::flat(shot.focus)) < 0.1F || shot.frames.x <= 0 ||
      shot.frames.y <= 0)
    node.expected("an eye apart from its focus, and frames above zero");
  return shot;
}

void readStaging(const Node& node, const Script& script, const world::Marker& origin, Step& step) {
  const mat4 set = core::placed(origin.position, origin.heading);
  const auto spot = [&](const Node& pair) {
    return core::flat(core::point(set, core::lifted(pair.pair(), 0)));
  };
  if (const Node holds = node["holds"]) step.holds = readHeld(holds);
  if (const Node faces = node["faces"])
    step.faces = faces.text() == "you" ? kViewer : faces.oneOf(script.roles);
  if (const Node at = node["at"]) step.at = spot(at);
  if (const Node turn = node["turn"]) step.heading = origin.heading + core::radians(turn.number());
  if (const Node to = node["to"]) step.to = spot(to);
  if (step.to) step.pace = node["pace"].numberOr(1, 0.1F, 6);
  if (const Node effect = node["effect"]) step.effect = static_cast<Effect>(effect.oneOf(kEffectNames));
  if (const Node shot = node["shot"]) {
    const Shot from = readShot(shot, set, {});
    const Node drift = shot["drift"];
    step.take = drift ? Take{from, readShot(drift, set, from), core::ticks(drift["over"].number(0.1F, 60))}
                      : Take{from, from};
  }
  if ((step.at || step.to) && !node.reader().failed() && !script.roles[step.who].build)
    node["who"].expected("someone with a build");
}

// On the deck under a marker, or under the knitter's stall.
world::Marker readSet(const Node& name, const Deck& deck) {
  const Fitting& stall = deck.fittings[deck.hideout];
  world::Marker origin = name.text() == "hideout" ? world::Marker{"", stall.position, stall.heading}
                                                  : deck.level.markers[name.oneOf(deck.level.markers)];
  origin.position.y = deck.level.groundAt(core::flat(origin.position));
  return origin;
}

Scene readScene(const Node& node, const Script& script, const Deck& deck) {
  Scene scene{readCue(node, deck), static_cast<bool>(node["set"]), {}, {}};
  const world::Marker origin = scene.staged ? readSet(node["set"], deck) : world::Marker{};
  if (scene.staged && scene.cue.what != "won" && scene.cue.what != "knitterFound")
    node["on"].expected("won or knitterFound, since only then is there time for a set");
  for (const Node& each : node["steps"].items(1)) {
    Step step = readLine(each, each["says"], script);
    step.condition = readCondition(each["if"]);
    if (const Node lasts = each["for"]) step.lasts = core::ticks(lasts.number(0, 60));
    if (scene.staged) readStaging(each, script, origin, step);
    if (scene.staged && scene.steps.empty() && !step.take) each["shot"].expected("a shot, to open the scene");
    scene.steps.push_back(step);
  }
  scene.center = origin.position;
  for (const Node& spot : node["onlookers"].items()) {
    scene.onlookers.push_back(
        core::flat(core::point(core::placed(origin.position, origin.heading), core::lifted(spot.pair(), 0))));
  }
  return scene;
}

}  // namespace

Script readScript(core::Reader& reader, const scene::Stage& stage, const Deck& deck) {
  Script script;
  script.roles = readRoles(reader.open("ship/story/cast.json"), stage);
  for (const Node& node : reader.open("ship/story/remarks.json").items()) {
    if (script.remarks.size() == kMaxRemarks) node.fail("more than the limit of 160 remarks");
    Remark remark{readCue(node, deck), node["urgent"].flagOr(false), {}};
    for (const Node& says : node["lines"].items()) remark.lines.push_back(readLine(node, says, script));
    script.remarks.push_back(remark);
  }
  for (const Node& day : reader.openAll("ship/story/day-")) {
    for (const Node& node : day.items()) script.scenes.push_back(readScene(node, script, deck));
  }
  return script;
}

}  // namespace ship
