// What the view is told by assets/corner/: which models and bones to pose, how things are worn, and every
// word and gesture. Lists run parallel to those of the Rules.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "corner/names.h"
#include "figure/person.h"

namespace corner {

// The top of the pavements. Everything that walks or is put down stands at this height.
constexpr float kFloor = 0.025F;
constexpr int kLamps = 6;

// How an activity, or a stop in a routine, looks from outside.
struct Manner {
  figure::Gesture gesture = figure::Gesture::Idle;
  // An icon of the HUD's, as a reference: "#corner-broom".
  std::string thought;
  // Said in turn, one each time the activity begins.
  std::vector<std::string> lines;
};

struct Character {
  figure::Build build;
  std::array<Manner, kActivities> manners;
  std::vector<Manner> stops;
};

struct Beat {
  enum class Target : uint8_t { Rival, Mess, Camera };

  int who = 0;
  std::string says;
  Target points = Target::Rival;
};

struct PropArt {
  int bone = 0;
  std::string name;
  std::string chitter;
  // How far up it is held.
  float grip = 0;
  bool wornOnHead = true;
  mat4 worn{1};
};

struct LabelArt {
  std::string word;
  std::vector<std::string> remarks;
  // Convex outlines, within a circle of radius 1.
  std::vector<std::vector<vec2>> picture;
};

struct TaskArt {
  std::string text;
  std::string hint;
  std::string cheer;
  // What the hint points at: a prop, or else a fixed spot.
  int prop = kNone;
  vec3 spot{0};
};

// Bones of the model "things", other than the props.
struct Rig {
  int bin = 0;
  int lid = 0;
  int pizza = 0;
  int handwheel = 0;
  int housing = 0;
  int iris = 0;
  int eyelid = 0;
  int ticket = 0;
  int citation = 0;
  int paddle = 0;
  std::array<int, kLamps> lenses{};
};

struct Art {
  int raccoonModel = 0;
  int thingsModel = 0;
  int carModel = 0;
  int carBody = 0;
  Rig rig;
  std::array<int, kLamps> lamps{};
  std::array<vec3, 2> signals{};
  world::Marker printer;

  std::vector<Character> cast;
  std::vector<PropArt> props;
  std::vector<LabelArt> labels;
  std::vector<TaskArt> tasks;
  // The first opens the evening, and the rest take turns.
  std::vector<std::vector<Beat>> arguments;
  std::string chitter;
  std::array<std::string, kVerbNames.size()> verbs;
  std::vector<vec3> carPaints;
  std::vector<std::string> honks;
};

// `stage` and `rules` must have been read without error.
Art readArt(core::Reader& reader, const scene::Stage& stage, const Rules& rules);

}  // namespace corner
