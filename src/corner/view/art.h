// What the view is told by assets/corner/figures.json and evenings.json: which models and bones to pose, how
// things are held and worn, and each evening's light. Lists run parallel to those of the Rules.
#pragma once

#include <array>
#include <vector>

#include "corner/view/place/dusk.h"
#include "corner/view/words.h"
#include "figure/person.h"

namespace corner {

// The top of the pavements. Everything that walks or is put down stands this far above its ground.
constexpr float kFloor = 0.025F;
constexpr int kLamps = 8;
// The label of every sprite that is not a particle, so that they share a draw.
constexpr const char* kGlows = "glows";

struct Character {
  enum class Body : uint8_t { Person, Crane, Alligator };

  Body body = Body::Person;
  // An animal's has only its model.
  figure::Build build;
  bool shorts = false;
  // How much higher than their own hat anything else sits.
  float hair = 0;
};

struct PropArt {
  enum class Wear : uint8_t { Head, Back, Over };

  // In the model "things", or kNone for a prop that is part of the scenery.
  int bone = kNone;
  // The first of two bones that roll, or kNone.
  int axles = kNone;
  // How far up it is held.
  float grip = 0;
  Wear wear = Wear::Head;
  mat4 worn{1};
  // Hung up, it goes round the pole rather than on it.
  bool encircles = false;
  bool twinkles = false;
};

struct DoorArt {
  int bone = 0;
  float swing = 0;
};

struct Art {
  struct Models {
    int raccoon = 0;
    int things = 0;
    int fixtures = 0;
    int watcher = 0;
    int car = 0;
    int van = 0;
    int barrier = 0;
  };
  // Where several bones share a name, each is the first of them.
  struct ThingBones {
    int lid = 0;
    int pizza = 0;
    int paddle = 0;
    int citations = 0;
  };
  struct FixtureBones {
    int booms = 0;
    int rope = 0;
    int lizard = 0;
    int wheelieLids = 0;
  };
  struct Markers {
    std::array<vec3, 2> signals{};
    std::array<world::Marker, 4> wheelies;
    world::Marker printer;
    vec3 speedDisplay{0};
    vec3 fountain{0};
    vec3 turret{0};
    vec3 pulley{0};
  };

  Models models;
  ThingBones things;
  FixtureBones fixtures;
  Markers markers;
  std::array<int, kLamps> lamps{};

  std::vector<Character> cast;
  Character reporter;
  // From the van to where the reporter stands.
  std::vector<vec2> reporterWalk;
  std::vector<PropArt> props;
  std::vector<DoorArt> doors;
  // For each label, convex outlines within a circle of radius 1.
  std::vector<std::vector<std::vector<vec2>>> pictograms;
  std::vector<vec3> carPaints;
  std::array<Dusk, kEvenings> dusks;
  Words words;
};

// `stage` and `rules` must have been read without error.
Art readArt(core::Reader& reader, const scene::Stage& stage, const Rules& rules);

}  // namespace corner
