// What the view needs and the rules do not: models, people, the routes of pipes, the story and the words.
#pragma once

#include "core/transform.h"
#include "ship/sim/state.h"
#include "ship/view/lighting.h"
#include "ship/view/route.h"
#include "ship/view/story/script.h"
#include "ship/view/words.h"

namespace ship {

// The models that the view poses, and their bones in order after the root.
enum class Prop : uint8_t {
  Stall,
  Trim,
  Lever,
  Door,
  Bulge,
  Link,
  Streamer,
  Blob,
  Puddle,
  Tape,
  Clamp,
  Crust,
  Pump,
  Bucket,
  Cordon,
  Buffer,
  Yarn,
  Glove,
  Wrench,
  Tool,
  Trophy,
  Hat,
  Baby,
  Belonging,
  Placard,
  Magazine,
  DistantSailor,
};
constexpr int kProps = static_cast<int>(Prop::DistantSailor) + 1;
enum StallBone : uint8_t { kLeftDoor = 1, kRightDoor, kWater, kSwirl };
enum TrimBone : uint8_t { kNut = 1, kCap, kNeedle, kColumn };
enum LeverBone : uint8_t { kHandle = 1, kTag };
enum PumpBone : uint8_t { kLamp = 1, kPrimer, kStarter, kPumpNeedle, kWheel };
enum YarnBone : uint8_t { kCoil = 1, kStrand };
enum ToolBone : uint8_t { kCup = 1, kStick, kSponge, kBrush, kPlier, kOtherPlier, kJug, kRoll };
enum BabyBone : uint8_t { kBabyHead = 1, kBabyEyes, kBabyMouth, kBabyArm, kBabyOtherArm };
enum BelongingBone : uint8_t { kMug = 1, kClipboard, kPin, kOtherPin, kPhoto, kSwab, kCosy };
// The one bone of a glove, a wrap of tape, a bucket or a cordon.
constexpr int kLoosePart = 1;
constexpr int kMaxDoors = 8;

constexpr vec3 kFlushWater{0.02F, 0.44F, 0.44F};
constexpr vec3 kFoam{0.72F, 1, 0.96F};
constexpr vec3 kWool{1, 0.64F, 0.045F};

// One of the ship's company, with the finer model that stands in at arm's length.
struct Looks {
  figure::Build build;
  int nearModel = 0;
  // Multiplies whatever of it is marked "tint".

  vec3 hat{1};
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

  Table<int, kProps> models{};
  // Bones of Prop::Trophy. The hat is a model of its own.
  Table<int, kTrophyNames.size()> trophyBones{};
  std::vector<Looks> sailors;
  std::vector<Looks> pilots;
  std::vector<Looks> visitors;
  // By branch.
  std::vector<Head> heads;
  // By fitting. A bowl's starts at the bowl, and any other's at the start of its branch.
  std::vector<Route> routes;
  // Along the deck, from Chief's post to the knitter's stall.
  Route yarnTrail;
  std::vector<Door> doors;
  // The door to the daylight.
  int brow = 0;
  world::Marker mainGauge;
  world::Marker tankGauge;
  std::array<world::Marker, 2> tankGlass;
  world::Marker shelf;
  std::array<world::Marker, 2> cordons;
  world::Marker waxer;
  Lighting lighting;
  Words words;
  Script script;

  std::span<scene::Bone> add(scene::Frame& frame, Prop prop, const mat4& transform) const {
    return frame.addActor(models.of(prop), transform);
  }
  // For a model that holds alternatives: only the bones from `first` to `last` show.
  std::span<scene::Bone> addSome(scene::Frame& frame, Prop prop, int first, int last,
                                 const mat4& transform) const;
  scene::Bone& addOnly(scene::Frame& frame, Prop prop, int bone, const mat4& transform) const {
    return addSome(frame, prop, bone, bone, transform)[bone];
  }
  void addBall(scene::Frame& frame, vec3 center, vec3 radii, vec3 tint, float glow = 0) const;
  void addLink(scene::Frame& frame, vec3 from, vec3 to, float radius, vec3 tint, float glow = 0) const;
  // It hangs from the origin of `transform`.
  void addTrophy(scene::Frame& frame, Trophy trophy, const mat4& transform) const;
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
  [[nodiscard]] vec3 onDeck(vec2 spot, float height = 0) const {
    return core::lifted(spot, rules.deck.level.groundAt(spot) + height);
  }
  [[nodiscard]] float seconds(float blend = 1) const {
    return (static_cast<float>(state.tick % 216000) + blend) * core::kTickSeconds;
  }
  // The work in hand there, if any.
  [[nodiscard]] const Job* jobOn(int index) const {
    return state.player.fitting == index && state.player.working() ? &state.player.job : nullptr;
  }
  // How much thicker than a branch's its pipe is.
  [[nodiscard]] float boreOf(int index) const { return fitting(index).branch == kMain ? 1.53F : 1; }
};

inline const mat4 kHidden = core::scaled(vec3(0));
inline mat4 frameOf(const world::Marker& marker) { return core::placed(marker.position, marker.heading); }

}  // namespace ship
