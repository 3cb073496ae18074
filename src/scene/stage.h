// Everything about a place that never changes during a run: its baked scenery, its lamps, and the models that
// move through it. This is the recipe from which GPU buffers are made, at start-up and after a lost context.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/fixed_vector.h"
#include "scene/look.h"
#include "world/level.h"

namespace scene {

constexpr int kLightsPerSet = 8;
constexpr int kMaxLights = 4096;
constexpr int kMaxBones = 48;

struct Vertex {
  vec3 position;
  // x, y, z; then mottle.
  std::array<int8_t, 4> normal;
  // The square root of linear red, green and blue; then how open it is to fill light, or 0 on a lamp's face.
  std::array<uint8_t, 4> color;
  // Glow, speckle, gloss; then sway outdoors, and rust indoors.
  std::array<uint8_t, 4> surface;
  // Scenery: the square root of how much of each of its cell's lamps arrives. Never their sum, so that each
  // can be switched. Models: the bone, then whether the bone's tint applies.
  std::array<uint8_t, kLightsPerSet> links;
};

// The glow of a vertex whose byte is 255. The byte holds a square root.
constexpr float kMaxGlow = 16;

// How one vertex changes as its stage ages. Bytes are as in a Vertex.
struct Wear {
  int vertex = 0;
  vec3 position{0};
  std::array<uint8_t, 3> freshColor{};
  std::array<uint8_t, 3> agedColor{};
  uint8_t freshGloss = 0;
  uint8_t agedGloss = 0;
  uint8_t agedRust = 0;
  // It is there only between these ages, inclusive.
  uint8_t from = 0;
  uint8_t until = 255;

  [[nodiscard]] bool alwaysThere() const { return from == 0 && until == 255; }
};

struct Light {
  std::string id;
  vec3 position{0};
  vec3 color{0};
  float range = 1;
  // 0 shines every way alike; 1 has a shade that sends it all downward.
  float downward = 0;
  int cell = 0;

  // Exactly zero at `range`, so that no seam shows where a cell stops taking this light.
  [[nodiscard]] float reaching(vec3 point) const {
    const float distance = glm::distance(point, position);
    const float share = glm::min(distance / range, 1.0F);
    const float window = 1 - share * share;
    const float below = core::saturate((position.y - point.y) / (distance + 1e-3F));
    return window * window / (1 + 6 * share * share) * glm::mix(1.0F, below, downward);
  }
};

using LightSet = core::FixedVector<int, kLightsPerSet>;

struct Range {
  int first = 0;
  int count = 0;
};

// Where some of a chunk's triangles poke into another cell.
struct Seam {
  int cell = 0;
  core::Box bounds;
};

// One cell's scenery, merged into one draw.
struct Chunk {
  Range vertices;
  Range indices;
  // The last of those indices: triangles that make its `seams`, and show when only those are in view.
  int seamCount = 0;
  std::vector<Seam> seams;
  core::Box bounds;
  LightSet lights;
};

// A mesh whose parts each follow one rigid bone. Bone 0 is the root.
struct Model {
  struct Bone {
    std::string id;
    // Where it rests in the model.
    mat4 rest{1};
    // Around its parts, in its own space.
    core::Box bounds;
  };

  std::string id;
  std::vector<Bone> bones;
  Range indices;
};

struct View {
  std::string id;
  vec3 eye{0};
  vec3 target{0};
};

struct Stage {
  world::Level level;
  Look look;
  std::vector<Light> lights;
  // Lights that reach a cell and do not fit in its set.
  int droppedLights = 0;
  // One for each cell.
  std::vector<Chunk> chunks;
  std::vector<Model> models;
  std::vector<View> views;
  std::vector<Vertex> vertices;
  std::vector<uint32_t> indices;
  // In order of vertex, for those that age.
  std::vector<Wear> wear;
};

// Repaints the stage's vertices for an age from 0 to 1, so that wear costs a frame nothing. Call it from
// Game::start: the stage is sent to the GPU after that.
void setAge(Stage& stage, float age);

}  // namespace scene
