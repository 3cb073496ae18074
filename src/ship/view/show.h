// What the view needs and the rules do not: models, people, the routes of pipes, and words. From show.json.
#pragma once

#include "core/transform.h"
#include "figure/person.h"
#include "ship/sim/state.h"
#include "ship/view/lighting.h"
#include "ship/view/words.h"

namespace ship {

// The models of moving.json, and their bones in order after the root.
enum class Prop : uint8_t { Stall, Trim, Lever, Door, Bulge, Link, Streamer, Glove, Wrench, Plunger, Trophy };
enum StallBone : uint8_t { kLeftDoor = 1, kRightDoor, kWater, kSwirl };
enum TrimBone : uint8_t { kNut = 1, kCap, kNeedle };
enum LeverBone : uint8_t { kHandle = 1, kTag };
enum PlungerBone : uint8_t { kCup = 1, kStick };
constexpr int kMaxDoors = 8;
constexpr int kArmBone = 1;
constexpr int kMugBone = figure::kPersonBones;

constexpr vec3 kFlushWater{0.02F, 0.44F, 0.44F};
constexpr vec3 kFoam{0.72F, 1, 0.96F};

// The line of a pipe, from a fitting to the pump room.
struct Route {
  std::vector<vec3> corners;
  // Where the branch joins the main, as a distance along it.
  float branchLength = 0;

  [[nodiscard]] float length() const;
  [[nodiscard]] vec3 at(float distance) const;
  // How far along it the point nearest to `point` is.
  [[nodiscard]] float distanceTo(vec3 point) const;
};

struct Show {
  struct Head {
    world::Marker gauge;
    vec3 doorColor{1};
  };
  struct Door {
    int portal = 0;
    world::Marker hinge;
  };

  Table<int, 11> models{};
  figure::Build chief;
  world::Marker chiefPost;
  std::vector<figure::Build> sailors;
  std::vector<figure::Build> pilots;
  // By branch.
  std::vector<Head> heads;
  // By fitting. A bowl's starts at the bowl, and any other's at the start of its branch.
  std::vector<Route> routes;
  std::vector<Door> doors;
  Lighting lighting;
  Words words;

  std::span<scene::Bone> add(scene::Frame& frame, Prop prop, const mat4& transform) const {
    return frame.addActor(models.of(prop), transform);
  }
  // For a model that holds alternatives: only `bone` shows.
  scene::Bone& addOnly(scene::Frame& frame, Prop prop, int bone, const mat4& transform) const;
};

Show readShow(core::Reader& reader, const scene::Stage& stage, const Deck& deck);

// What every part of the view is shown.
struct Moment {
  const Rules& rules;
  const Show& show;
  const State& state;

  [[nodiscard]] const Fitting& fitting(int index) const { return rules.deck.fittings[index]; }
  [[nodiscard]] int fittingCount() const { return static_cast<int>(rules.deck.fittings.size()); }
  // From a fitting's own space, where it faces +z, to the world.
  [[nodiscard]] mat4 frameOf(int index) const {
    return core::placed(fitting(index).position, fitting(index).heading);
  }
  [[nodiscard]] float seconds(float blend = 1) const {
    return (static_cast<float>(state.tick % 216000) + blend) * core::kTickSeconds;
  }
};

inline const mat4 kHidden = core::scaled(vec3(0));

}  // namespace ship
