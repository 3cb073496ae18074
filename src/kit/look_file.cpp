#include "kit/look_file.h"

#include "core/color.h"

namespace kit {
namespace {

using core::Node;

vec3 lightOrNone(const Node& node) { return node ? readLight(node) : vec3(0); }

scene::Fill readFill(const Node& node) {
  return {lightOrNone(node["ambient"]), lightOrNone(node["above"]), lightOrNone(node["below"])};
}

scene::Sky readSky(const Node& node) {
  return {readLight(node["horizon"]), readLight(node["middle"]),  readLight(node["zenith"]),
          lightOrNone(node["glow"]),  lightOrNone(node["cloud"]), node["stars"].numberOr(0, 0, 4)};
}

scene::Grade readGrade(const Node& node) {
  const vec3 lift = lightOrNone(node["lift"]);
  return {node["gamma"].numberOr(1, 0.5F, 2),
          node["warm"].tripleOr(vec3(1)),
          node["cool"].tripleOr(vec3(1)),
          {core::encodeSrgb(lift.r), core::encodeSrgb(lift.g), core::encodeSrgb(lift.b)},
          node["vignette"].numberOr(0, 0, 1),
          node["grain"].numberOr(0, 0, 0.2F)};
}

scene::Haze readFog(const Node& fog) {
  return {readLight(fog["color"]), fog["distance"].number(1), fog["limit"].numberOr(1, 0, 1)};
}

}  // namespace

vec3 readLight(const Node& node) {
  if (!node.isList()) return node.color();
  const auto pair = node.items();
  if (pair.size() == 2) return pair[0].color() * pair[1].number(0, 64);
  node.expected("a colour, or a list of a colour and its strength");
  return vec3(0);
}

scene::Look readLook(const Node& file) {
  scene::Look look;
  look.indoors = readFill(file["indoors"]);
  look.viewerFill = lightOrNone(file["indoors"]["viewer"]);
  if (const Node outdoors = file["outdoors"]) {
    look.outdoors = readFill(outdoors);
    look.key = readLight(outdoors["key"]);
    const float elevation = core::radians(outdoors["keyElevation"].number(8, 90));
    const vec2 bearing = core::forward(core::radians(outdoors["keyHeading"].number()));
    look.towardKey = core::lifted(bearing * core::cos(elevation), core::sin(elevation));
    look.sky = readSky(outdoors["sky"]);
    if (const Node fog = outdoors["fog"]) look.outdoorFog = readFog(fog);
  }
  look.rim = lightOrNone(file["rim"]);
  const scene::Haze fog = readFog(file["fog"]);
  look.fog = fog.color;
  look.fogDistance = fog.distance;
  look.fogLimit = fog.limit;
  look.noiseSize = file["noiseSize"].number(0.1F);
  look.toneMap = static_cast<scene::ToneMap>(file["toneMap"].oneOf(scene::kToneMapNames));
  look.exposure = file["exposure"].number(0.01F, 16);
  look.bloom = file["bloom"]["strength"].number(0, 4);
  look.bloomThreshold = file["bloom"]["threshold"].number(0.1F, 16);
  look.grade = readGrade(file["grade"]);
  return look;
}

}  // namespace kit
