#include "ship/view/show.h"

#include "game/stage_loader.h"

namespace ship {
namespace {

using core::Node;

struct PropSpec {
  const char* id;
  // Each followed by a space.
  std::string_view bones;
};

// By Prop.
constexpr std::array<PropSpec, kProps> kPropSpecs{{
    {"stall", "door1 door2 water swirl "},
    {"trim", "nut cap needle column "},
    {"lever", "handle tag "},
    {"swinging-door", ""},
    {"bulge", ""},
    {"link", ""},
    {"streamer", ""},
    {"blob", ""},
    {"puddle", ""},
    {"tape", "end "},
    {"clamp", ""},
    {"crust", ""},
    {"pump-face", "lamp primer start needle wheel "},
    {"sliding-bucket", "water "},
    {"cordon", "sign "},
    {"floor-buffer", ""},
    {"loose-yarn", "coil strand "},
    {"glove", "arm "},
    {"wrench", ""},
    {"tool", "cup stick sponge brush plier1 plier2 jug roll "},
    {"trophy", ""},
    {"baby-hat", ""},
    {"baby", "head eyes mouth arm1 arm2 "},
    {"belonging", "mug clipboard needle1 needle2 photo swab cosy "},
    {"welcome-placard", ""},
    {"magazine", ""},
    {"distant-sailor",
     "torso hips head eyes brows mouth hat upperArm1 forearm1 hand1 upperArm2 forearm2 hand2 thigh1 shin1 "
     "foot1 thigh2 shin2 foot2 "},
}};

// The view poses bones by number, so their order is checked here.
int requireProp(core::Reader& reader, const scene::Stage& stage, const PropSpec& spec) {
  const int model = game::requireModel(reader, stage, spec.id);
  if (reader.failed()) return model;
  std::string bones;
  for (const auto& bone : std::span(stage.models[model].bones).subspan(1)) bones += bone.id + " ";
  if (!bones.starts_with(spec.bones)) {
    reader.fail("model \"" + std::string(spec.id) + "\": expected the bones " + std::string(spec.bones) +
                "in that order");
  }
  return model;
}

std::vector<Looks> readLooks(const Node& list, const scene::Stage& stage) {
  std::vector<Looks> all;
  for (const Node& node : list.items(1)) {
    const figure::Build build = figure::Build::read(node, stage);
    if (node.reader().failed()) break;
    const scene::Model& model = stage.models[build.model];
    const int near = core::indexOf(stage.models, model.id + "-near");
    if (near >= 0 && stage.models[near].bones.size() != model.bones.size())
      node["model"].expected("a model with the same bones as its \"-near\" twin");
    all.push_back({build, near < 0 ? build.model : near, node["hat"] ? node["hat"].color() : vec3(0.9F)});
  }
  return all;
}

// `runs` names the branch's markers, then the main's.
Route readRoute(const Node& runs, const Deck& deck, int fitting) {
  Route route;
  if (const Fitting& bowl = deck.fittings[fitting]; bowl.kind == FittingKind::Bowl) {
    // The riser of the "toilet" model.
    for (const float height : {-0.26F, 1.84F}) {
      route.corners.push_back(core::point(core::placed(bowl.position, bowl.heading), {0.36F, height, -0.3F}));
    }
  }
  for (const Node& run : runs.items(2)) {
    route.branchLength = route.length();
    for (const world::Marker& corner : markerRun(deck.level, run.text(), run)) {
      route.corners.push_back(corner.position);
    }
  }
  return route;
}

Route yarnTrailOn(const Deck& deck) {
  const vec2 start = core::flat(deck.chiefPost.position) + core::forward(deck.chiefPost.heading);
  Route trail{{core::lifted(start, 0)}};
  for (const vec2 corner : deck.walks.sailors.plan(start, deck.fittings[deck.hideout].front(0.6F)))
    trail.corners.push_back(core::lifted(corner, 0));
  return trail;
}

}  // namespace

std::span<scene::Bone> Show::addSome(scene::Frame& frame, Prop prop, int first, int last,
                                     const mat4& transform) const {
  const std::span<scene::Bone> bones = add(frame, prop, transform);
  for (int bone = 0; bone < std::ssize(bones); ++bone) {
    if (bone < first || bone > last) bones[bone].transform = kHidden;
  }
  return bones;
}

void Show::addBall(scene::Frame& frame, vec3 center, vec3 radii, vec3 tint, float glow) const {
  scene::Bone& bone = add(frame, Prop::Blob, core::moved(center) * core::scaled(radii))[0];
  bone.tint = tint;
  bone.glow = glow;
}

void Show::addLink(scene::Frame& frame, vec3 from, vec3 to, float radius, vec3 tint, float glow) const {
  scene::Bone& bone = add(frame, Prop::Link, core::spanning(from, to, {0.3F, 0.5F, 0.8F}, radius))[0];
  bone.tint = tint;
  bone.glow = glow;
}

void Show::addTrophy(scene::Frame& frame, Trophy trophy, const mat4& transform) const {
  if (trophy == Trophy::Hat) {
    add(frame, Prop::Hat, transform * core::moved({0, -0.22F, 0}));
  } else {
    addOnly(frame, Prop::Trophy, trophyBones.of(trophy), transform);
  }
}

Show readShow(core::Reader& reader, const scene::Stage& stage, const Deck& deck) {
  const Node file = reader.open("ship/show.json");
  const auto marker = [&](const std::string& id) { return game::requireMarker(reader, stage, id); };
  Show show;
  for (int prop = 0; prop < kProps; ++prop) show.models[prop] = requireProp(reader, stage, kPropSpecs[prop]);
  for (size_t trophy = 0; trophy < kTrophyNames.size() && !reader.failed(); ++trophy) {
    if (static_cast<Trophy>(trophy) == Trophy::Hat) continue;
    show.trophyBones[trophy] =
        game::requireBone(reader, stage.models[show.models.of(Prop::Trophy)], kTrophyNames[trophy]);
  }
  show.sailors = readLooks(file["sailors"], stage);
  show.pilots = readLooks(file["pilots"], stage);
  show.visitors = readLooks(file["visitors"], stage);

  for (const Branch& branch : deck.branches) {
    const Node head = file["branches"][branch.id];
    show.heads.push_back({marker(head["gauge"].text()), head["doors"].color()});
  }
  for (int index = 0; index < std::ssize(deck.fittings); ++index) {
    // Every branch's route takes in the main.
    const int branch = deck.fittings[index].branch == kMain ? 0 : deck.fittings[index].branch;
    show.routes.push_back(readRoute(file["branches"][deck.branches[branch].id]["route"], deck, index));
  }
  show.yarnTrail = yarnTrailOn(deck);
  for (const Node& door : file["doors"].items()) {
    if (show.doors.size() == kMaxDoors) door.fail("more than the limit of 8 doors");
    if (door["daylight"].flagOr(false)) show.brow = static_cast<int>(show.doors.size());
    show.doors.push_back({door["portal"].oneOf(stage.level.portals), marker(door["hinge"].text())});
  }
  show.mainGauge = marker("gauge-main");
  show.tankGauge = marker("gauge-tank");
  show.tankGlass = {marker("tank-glass-1"), marker("tank-glass-2")};
  show.shelf = marker("shelf");
  show.cordons = {marker("wax-1"), marker("wax-2")};
  show.waxer = marker("waxer");
  show.lighting = Lighting(reader, stage);
  show.words = readWords(reader.open("ship/words.json"), deck);
  show.script = readScript(reader, stage, deck);
  return show;
}

}  // namespace ship
