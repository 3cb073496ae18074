#include "corner/view/art.h"

#include "core/transform.h"
#include "corner/view/cast/alligator_figure.h"
#include "corner/view/cast/crane_figure.h"
#include "corner/view/cast/raccoon_figure.h"
#include "corner/view/place/watcher_figure.h"
#include "game/stage_loader.h"

namespace corner {
namespace {

using core::Node;

// For a model whose bones the code poses by number.
void requireOrder(core::Reader& reader, const scene::Model& model, const char* bone, int index) {
  if (game::requireBone(reader, model, bone) == index) return;
  reader.fail("model \"" + model.id + "\": the view poses its bones in order, and expected \"" + bone +
              "\" to be number " + std::to_string(index));
}

Character readCharacter(const Node& node, const scene::Stage& stage) {
  using Body = Character::Body;
  if (const Node animal = node["animal"]) {
    const bool crane = animal.oneOf(std::array{"crane", "alligator"}) == 0;
    const int model = animal.oneOf(stage.models);
    requireOrder(node.reader(), stage.models[model], crane ? "foot2" : "claw4",
                 (crane ? int{CraneFigure::kBones} : int{AlligatorFigure::kBones}) - 1);
    return {crane ? Body::Crane : Body::Alligator, {.model = model}};
  }
  return {Body::Person, figure::Build::read(node, stage), node["shorts"].flagOr(false),
          node["hair"].numberOr(0, 0, 1)};
}

PropArt readProp(const Node& node, const PropKind& kind, const scene::Model& things) {
  if (node["scenery"].flagOr(false)) return {};
  PropArt prop{.bone = game::requireBone(node.reader(), things, kind.id),
               .axles = core::indexOf(things.bones, kind.id + "-axle1"),
               .grip = node["grip"].numberOr(0, 0, 2),
               .encircles = node["encircles"].flagOr(false),
               .twinkles = node["twinkles"].flagOr(false)};
  if (const Node worn = node["worn"]; worn || kind.is(Tag::Wearable)) {
    prop.wear = static_cast<PropArt::Wear>(worn["on"].oneOf(std::array{"head", "back", "over"}));
    prop.worn = core::moved(worn["at"].triple()) *
                core::turned({core::radians(worn["tilt"].number(-180, 180)), 0, 0}) *
                core::scaled(vec3(worn["scale"].number(0.1F, 4)));
  }
  return prop;
}

std::vector<vec2> readPoints(const Node& list, int atLeast) {
  std::vector<vec2> points;
  for (const Node& point : list.items(atLeast)) points.push_back(point.pair());
  return points;
}

void findBones(Art& art, core::Reader& reader, const scene::Stage& stage) {
  const auto& models = stage.models;
  const auto thing = [&](const char* id) { return game::requireBone(reader, models[art.models.things], id); };
  const auto fixture = [&](const char* id) {
    return game::requireBone(reader, models[art.models.fixtures], id);
  };
  art.things = {thing("lid"), thing("pizza"), thing("paddle"), thing("citation1")};
  art.fixtures = {fixture("boom1"), fixture("rope"), fixture("lizard"), fixture("flap1")};
  requireOrder(reader, models[art.models.things], "citation2", art.things.citations + 1);
  requireOrder(reader, models[art.models.fixtures], "boom2", art.fixtures.booms + 1);
  requireOrder(reader, models[art.models.fixtures], "lizard-arms", art.fixtures.lizard + 3);
  requireOrder(reader, models[art.models.fixtures], "flap4", art.fixtures.wheelieLids + 3);
  requireOrder(reader, models[art.models.raccoon], "paw4", RaccoonFigure::kBones - 1);
  requireOrder(reader, models[art.models.watcher], "ticket", WatcherFigure::kTicket);
  requireOrder(reader, models[art.models.car], "axle2", 3);
  requireOrder(reader, models[art.models.van], "news-axle2", 3);
}

void findMarkers(Art& art, core::Reader& reader, const scene::Stage& stage) {
  const auto marker = [&](const std::string& id) { return game::requireMarker(reader, stage, id); };
  art.markers = {.signals = {marker("signal1").position, marker("signal2").position},
                 .wheelies = {},
                 .printer = marker("printer"),
                 .speedDisplay = marker("speed-display").position,
                 .fountain = marker("fountain").position,
                 .turret = marker("turret").position,
                 .pulley = marker("pulley").position};
  for (size_t bin = 0; bin < art.markers.wheelies.size(); ++bin) {
    art.markers.wheelies[bin] = marker("wheelie" + std::to_string(bin + 1) + ".hinge");
  }
  for (int lamp = 0; lamp < kLamps; ++lamp) {
    art.lamps[lamp] = game::requireLight(reader, stage, "lamp" + std::to_string(lamp + 1) + ".light");
  }
}

}  // namespace

Art readArt(core::Reader& reader, const scene::Stage& stage, const Rules& rules) {
  const auto model = [&](const char* id) { return game::requireModel(reader, stage, id); };
  Art art;
  art.models = {model("raccoon"), model("things"), model("fixtures"), model("watcher"),
                model("car"),     model("news"),   model("barrier")};
  if (reader.failed()) return art;
  findBones(art, reader, stage);
  findMarkers(art, reader, stage);

  const Node figures = reader.open("corner/figures.json");
  for (const Role& role : rules.cast) art.cast.push_back(readCharacter(figures["cast"][role.id], stage));
  art.reporter = readCharacter(figures["reporter"], stage);
  art.reporterWalk = readPoints(figures["reporter"]["walk"], 2);
  for (const PropKind& kind : rules.props) {
    art.props.push_back(readProp(figures["props"][kind.id], kind, stage.models[art.models.things]));
  }
  for (const Door& door : rules.doors) {
    const Node node = figures["doors"][door.id];
    art.doors.push_back({node["bone"].oneOf(stage.models[art.models.fixtures].bones),
                         core::radians(node["swing"].number(-180, 180))});
  }
  for (const Label& label : rules.labels) {
    auto& outlines = art.pictograms.emplace_back();
    for (const Node& outline : figures["pictograms"][label.id].items(1)) {
      outlines.push_back(readPoints(outline, 3));
    }
  }
  for (const Node& paint : figures["carPaints"].items(1)) art.carPaints.push_back(paint.color());
  art.dusks = readDusks(reader.open("corner/evenings.json"), stage.look);
  art.words = readWords(reader.open("corner/words.json"), rules);
  return art;
}

}  // namespace corner
