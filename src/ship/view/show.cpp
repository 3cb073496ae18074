#include "ship/view/show.h"

#include "game/stage_loader.h"

namespace ship {
namespace {

using core::Node;

struct PropSpec {
  const char* id;
  std::vector<const char*> bones;
};

// The view poses bones by number, so their order is checked here.
int requireProp(core::Reader& reader, const scene::Stage& stage, const PropSpec& spec) {
  const int model = game::requireModel(reader, stage, spec.id);
  for (int bone = 0; bone < std::ssize(spec.bones) && !reader.failed(); ++bone) {
    if (game::requireBone(reader, stage.models[model], spec.bones[bone]) != bone + 1) {
      reader.fail("model \"" + std::string(spec.id) + "\": expected the bones " +
                  core::listNames(spec.bones) + ", in that order");
    }
  }
  return model;
}

std::vector<figure::Build> readBuilds(const Node& list, const scene::Stage& stage) {
  std::vector<figure::Build> builds;
  for (const Node& build : list.items(1)) builds.push_back(figure::Build::read(build, stage));
  return builds;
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

}  // namespace

float Route::length() const {
  float total = 0;
  for (size_t index = 1; index < corners.size(); ++index)
    total += glm::distance(corners[index - 1], corners[index]);
  return total;
}

vec3 Route::at(float distance) const {
  for (size_t index = 1; index < corners.size(); ++index) {
    const float piece = glm::distance(corners[index - 1], corners[index]);
    if (distance < piece)
      return glm::mix(corners[index - 1], corners[index], distance / glm::max(piece, 1e-3F));
    distance -= piece;
  }
  return corners.back();
}

float Route::distanceTo(vec3 point) const {
  float best = 0;
  const int steps = static_cast<int>(length() / 0.05F);
  for (int step = 1; step <= steps; ++step) {
    const float along = 0.05F * static_cast<float>(step);
    if (glm::distance(at(along), point) < glm::distance(at(best), point)) best = along;
  }
  return best;
}

scene::Bone& Show::addOnly(scene::Frame& frame, Prop prop, int bone, const mat4& transform) const {
  const std::span<scene::Bone> bones = add(frame, prop, transform);
  for (int other = 0; other < std::ssize(bones); ++other) {
    if (other != bone) bones[other].transform = kHidden;
  }
  return bones[bone];
}

Show readShow(core::Reader& reader, const scene::Stage& stage, const Deck& deck) {
  const std::array<PropSpec, 11> props{{{"stall", {"door1", "door2", "water", "swirl"}},
                                        {"trim", {"nut", "cap", "needle"}},
                                        {"lever", {"handle", "tag"}},
                                        {"swinging-door", {}},
                                        {"bulge", {}},
                                        {"link", {}},
                                        {"streamer", {}},
                                        {"glove", {"arm"}},
                                        {"wrench", {}},
                                        {"plunger", {"cup", "stick"}},
                                        {"trophy", {"knitting"}}}};
  const Node file = reader.open("ship/show.json");
  Show show{.chief = figure::Build::read(file["chief"], stage),
            .chiefPost = game::requireMarker(reader, stage, "chief"),
            .sailors = readBuilds(file["sailors"], stage),
            .pilots = readBuilds(file["pilots"], stage),
            .words = readWords(reader.open("ship/words.json"))};
  for (size_t prop = 0; prop < props.size(); ++prop)
    show.models[prop] = requireProp(reader, stage, props[prop]);
  if (!reader.failed() && core::indexOf(stage.models[show.chief.model].bones, "mug") != kMugBone) {
    file["chief"]["model"].expected("a model whose first bone of its own is \"mug\"");
  }

  for (const Branch& branch : deck.branches) {
    const Node head = file["branches"][branch.id];
    show.heads.push_back({game::requireMarker(reader, stage, head["gauge"].text()), head["doors"].color()});
  }
  for (int index = 0; index < std::ssize(deck.fittings); ++index) {
    const Branch& branch = deck.branches[deck.fittings[index].branch % kMain];
    show.routes.push_back(readRoute(file["branches"][branch.id]["route"], deck, index));
  }
  for (const Node& door : file["doors"].items()) {
    if (show.doors.size() == kMaxDoors) door.fail("more than the limit of 8 doors");
    show.doors.push_back({door["portal"].oneOf(stage.level.portals),
                          game::requireMarker(reader, stage, door["hinge"].text())});
  }
  show.lighting = Lighting(reader, stage);
  return show;
}

}  // namespace ship
