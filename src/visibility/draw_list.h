// What of a frame is worth drawing, and in what order. It never allocates.
#pragma once

#include "visibility/flood.h"

namespace visibility {

struct SceneryDraw {
  int cell = 0;
  scene::Range indices;
  float distance = 0;
};

// Lamp light on one actor, as a constant plus a part that varies with the normal: a row for each of red,
// green and blue, to be multiplied by (normal, 1).
using LampLight = std::array<vec4, 3>;

struct ActorDraw {
  int actor = 0;
  int model = 0;
  bool outdoors = false;
  bool seen = false;
  // Even an actor out of view may throw its shadow in.
  bool castsShadow = false;
  // In the list only because culling is off.
  bool unculled = false;
  LampLight light{};
};

struct DrawList {
  Flood flood;
  // Nearest first, so that depth testing saves the shading of what lies behind.
  core::FixedVector<SceneryDraw, world::kMaxCells> scenery;
  // With culling off, all the rest.
  core::FixedVector<SceneryDraw, world::kMaxCells> unculledScenery;
  // Those that share a model stand together.
  core::FixedVector<ActorDraw, scene::kMaxActors> actors;

  void build(const scene::Frame& frame, bool culling);

 private:
  void addScenery(const scene::Frame& frame, bool culling);
  void addActors(const scene::Frame& frame, bool culling);
};

}  // namespace visibility
