#include "corner/view/art.h"

#include "core/transform.h"
#include "corner/view/raccoon_figure.h"
#include "game/stage_loader.h"
#include "scene/hud.h"

namespace corner {
namespace {

using core::Node;
using scene::readLine;
using scene::readLines;

// The icons that web/hud/corner/hud.html draws.
constexpr std::array kThoughts{"alarm", "bin",      "broom",   "clock",   "cone",  "drop",  "eye",   "line",
                               "mug",   "question", "raccoon", "rosette", "ruler", "storm", "ticket"};

Manner readManner(const Node& node) {
  Manner manner{static_cast<figure::Gesture>(node["does"].oneOf(figure::kGestureNames))};
  if (const Node thinks = node["thinks"])
    manner.thought = std::string("#corner-") + kThoughts[thinks.oneOf(kThoughts)];
  return manner;
}

Character readCharacter(const Node& node, const Node& activities, const scene::Stage& stage) {
  Character character{figure::Build::read(node["build"], stage)};
  for (int activity = 0; activity < kActivities; ++activity) {
    const Node entry = activities[kActivityNames[activity]];
    character.manners[activity] = readManner(entry);
    character.manners[activity].lines = readLines(entry[node["id"].text()], 0);
  }
  for (const Node& stop : node["routine"].items()) character.stops.push_back(readManner(stop));
  return character;
}

PropArt readProp(const Node& node, const scene::Model& things) {
  const Node worn = node["worn"];
  return {node["id"].oneOf(things.bones),
          readLine(node["name"]),
          readLine(node["chitter"]),
          node["grip"].number(0, 2),
          worn["on"].oneOf(std::array{"head", "back"}) == 0,
          core::moved(worn["at"].triple()) *
              core::turned({core::radians(worn["tilt"].number(-180, 180)), 0, 0}) *
              core::scaled(vec3(worn["scale"].number(0.1F, 4)))};
}

LabelArt readLabel(const Node& node) {
  LabelArt label{readLine(node["word"]), readLines(node["remarks"], 1), {}};
  for (const Node& outline : node["picture"].items(1)) {
    std::vector<vec2>& points = label.picture.emplace_back();
    for (const Node& point : outline.items(3)) points.push_back(point.pair());
  }
  return label;
}

TaskArt readTask(const Node& node, const scene::Stage& stage, const Rules& rules) {
  TaskArt task{readLine(node["text"]), readLine(node["hint"]), readLine(node["cheer"])};
  const std::string points = node["points"].text();
  task.prop = core::indexOf(rules.props, points);
  const int marker = core::indexOf(stage.level.markers, points);
  if (marker >= 0) task.spot = stage.level.markers[marker].position;
  if (task.prop < 0 && marker < 0) node["points"].expected("the id of a prop or of a part of the scenery");
  return task;
}

std::vector<Beat> readArgument(const Node& beats, const Rules& rules) {
  std::vector<Beat> argument;
  for (const Node& beat : beats.items(1)) {
    argument.push_back(
        {beat["who"].oneOf(rules.cast), readLine(beat["says"]),
         static_cast<Beat::Target>(beat["points"].oneOf(std::array{"rival", "mess", "camera"}))});
  }
  return argument;
}

void findParts(Art& art, core::Reader& reader, const scene::Stage& stage) {
  const auto bone = [&](std::string_view id) {
    return game::requireBone(reader, stage.models[art.thingsModel], id);
  };
  art.rig = {bone("bin"),  bone("lid"),    bone("pizza"),  bone("handwheel"), bone("housing"),
             bone("iris"), bone("eyelid"), bone("ticket"), bone("citation"),  bone("paddle")};
  for (int lamp = 0; lamp < kLamps; ++lamp) {
    art.rig.lenses[lamp] = bone("lens" + std::to_string(lamp + 1));
    art.lamps[lamp] = game::requireLight(reader, stage, "lamp" + std::to_string(lamp + 1) + ".light");
  }
  art.signals = {game::requireMarker(reader, stage, "signal1").position,
                 game::requireMarker(reader, stage, "signal2").position};
  art.printer = game::requireMarker(reader, stage, "printer");
  art.carBody = game::requireBone(reader, stage.models[art.carModel], "body");
  if (game::requireBone(reader, stage.models[art.raccoonModel], "paw4") != RaccoonFigure::kBones - 1) {
    reader.fail(
        "model \"raccoon\": expected a body, head, eyes, jaw, two ears, seven tail rings and four legs");
  }
}

}  // namespace

Art readArt(core::Reader& reader, const scene::Stage& stage, const Rules& rules) {
  Art art{game::requireModel(reader, stage, "raccoon"), game::requireModel(reader, stage, "things"),
          game::requireModel(reader, stage, "car")};
  if (reader.failed()) return art;
  findParts(art, reader, stage);

  const Node words = reader.open("corner/words.json");
  for (const Node& node : reader.open("corner/cast.json").items()) {
    art.cast.push_back(readCharacter(node, words["activities"], stage));
  }
  for (const Node& node : reader.open("corner/props.json").items()) {
    art.props.push_back(readProp(node, stage.models[art.thingsModel]));
  }
  for (const Node& node : reader.open("corner/tasks.json").items())
    art.tasks.push_back(readTask(node, stage, rules));
  for (const Label& label : rules.labels) art.labels.push_back(readLabel(words["labels"][label.id]));
  for (const Node& beats : words["arguments"].items(2)) art.arguments.push_back(readArgument(beats, rules));
  art.chitter = readLine(words["chitter"]);
  for (size_t verb = 0; verb < art.verbs.size(); ++verb)
    art.verbs[verb] = readLine(words["paw"][kVerbNames[verb]]);
  for (const Node& paint : words["cars"]["paints"].items(1)) art.carPaints.push_back(paint.color());
  art.honks = readLines(words["cars"]["honks"], 1);
  return art;
}

}  // namespace corner
