// The story as data, from assets/ship/story/: who is in it, what they remark on, and the scenes that they
// play. A scene with a set is staged: it takes the camera and places its people. Any other is talk during
// play.
#pragma once

#include "ship/view/people/acting.h"
#include "ship/view/shot.h"
#include "ship/view/story/cues.h"

namespace ship {

constexpr int kMaxRoles = 8;
constexpr int kMaxRemarks = 160;
// The first roles are the people that the rules move about.
enum Lead : uint8_t { kChief, kKnitter, kInspector };
// In place of a role, for whom to face.
constexpr int kViewer = -2;

struct Role {
  std::string id;
  std::string name;
  // A symbol in hud.html.
  std::string portrait;
  // A voice on a loudspeaker has none.
  std::optional<figure::Build> build;
};

enum class Effect : uint8_t { Startle, OpenBrow, Confetti, Crown, Smile, Gift };
constexpr int kEffects = static_cast<int>(Effect::Gift) + 1;

// A shot that drifts into another. Points are in the world.
struct Take {
  Shot from;
  Shot to;
  int lasts = 1;
};

// Everything in a step happens at once, and the next step begins `lasts` later.
struct Step {
  Condition condition = Condition::Always;
  int who = kChief;
  std::string says;
  int lasts = 0;
  std::optional<Act> does;
  // Only on a set.
  std::optional<Held> holds;
  std::optional<int> faces;
  std::optional<vec2> at;
  std::optional<float> heading;
  std::optional<vec2> to;
  float pace = 1;
  std::optional<Take> take;
  std::optional<Effect> effect;
};

struct Scene {
  Cue cue;
  bool staged = false;
  std::vector<Step> steps;
  // Where onlookers stand, and what they look at.
  std::vector<vec2> onlookers;
  vec3 center{0};
};

// Its lines are said in turn, one each time, and then no more. An urgent one interrupts.
struct Remark {
  Cue cue;
  bool urgent = false;
  std::vector<Step> lines;
};

struct Script {
  std::vector<Role> roles;
  std::vector<Remark> remarks;
  std::vector<Scene> scenes;
};

Script readScript(core::Reader& reader, const scene::Stage& stage, const Deck& deck);

}  // namespace ship
