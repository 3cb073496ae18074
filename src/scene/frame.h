// One frame, described: a game fills it in, and the renderer draws it as often as asked. It never allocates.
// Whatever does not fit a list's limit is left out.
#pragma once

#include <bitset>
#include <span>

#include "core/fixed_vector.h"
#include "scene/camera.h"
#include "scene/stage.h"

namespace scene {

constexpr int kMaxActors = 384;
constexpr int kMaxFrameBones = 2048;

struct Bone {
  // From the bone's own space to the world. A scale of zero hides its parts.
  mat4 transform{1};
  // Multiplies materials marked "tint".
  vec3 tint{1};
  // Added to the glow of every part on the bone: lit lamps, highlights.
  float glow = 0;
};

// A posed model. Actors that share a model share a draw, whose label is the model's id.
struct Actor {
  int model = 0;
  int firstBone = 0;
  // Outdoors only. Indoors, add a blob.
  bool castsShadow = true;
  // Lamps light an actor as they do the middle of its bounds, which is wrong for one whose bones are
  // scattered.
  bool lampLit = true;
};

enum class SpriteShape : uint8_t { Soft, Disc, Ring, Square };

// A translucent, unlit quad, seen from both sides. Sprites are drawn in the order they were added.
struct Sprite {
  vec3 center{0};
  // Half its width and half its height, in the world.
  vec3 across{0};
  vec3 along{0};
  vec3 color{1};
  float opacity = 1;
  SpriteShape shape = SpriteShape::Soft;
  // 0 covers what is behind it; 1 only adds light.
  float additive = 0;
};

struct ConeVertex {
  vec3 position{0};
  vec3 color{1};
  float opacity = 1;
  float additive = 0;
};

// Sprites of one kind, such as "spray". Each is one draw.
struct SpriteBatch {
  const char* label = "";
  int first = 0;
  int count = 0;
};

// Outdoors, whatever stands between the eye and this ball fades away. A radius of 0 fades nothing.
struct Clearing {
  vec3 center{0};
  float radius = 0;
};

struct Frame {
  const Stage* stage = nullptr;
  Camera camera;
  // Starts as the stage's own; a game may lean on it.
  Look look;
  // For wind, clouds and grain.
  int tick = 0;
  float blend = 0;
  // For each of the stage's lights. Starts as that light's own colour.
  core::FixedVector<vec3, kMaxLights> lightColors;
  std::bitset<world::kMaxPortals> closedPortals;
  Clearing clearing;

  core::FixedVector<Actor, kMaxActors> actors;
  core::FixedVector<Bone, kMaxFrameBones> bones;
  core::FixedVector<Sprite, 2048> sprites;
  core::FixedVector<SpriteBatch, 16> spriteBatches;
  // Soft contact shadows, which belong to the shadow pass.
  core::FixedVector<Sprite, 128> blobs;
  // Translucent triangles, three vertices each, seen from both sides.
  core::FixedVector<ConeVertex, 6144> cones;

  void reset(const Stage& newStage, const Camera& newCamera, int newTick, float newBlend);

  // Places a model at rest, and returns its bones, in the model's order, for posing.
  std::span<Bone> addActor(int model, const mat4& transform, bool castsShadow = true);
  // `label` must outlive the frame. Add one kind together: each change of label is another draw.
  void addSprite(const char* label, const Sprite& sprite);
  void addBlob(vec3 ground, float radius, float strength = 0.5F);

  // Sprites that face the camera, lie flat, or run from one point to another.
  [[nodiscard]] Sprite billboard(vec3 center, float radius, vec3 color, float opacity) const;
  static Sprite decal(vec3 center, float radius, vec3 color, float opacity);
  [[nodiscard]] Sprite streak(vec3 from, vec3 to, float radius, vec3 color, float opacity) const;

 private:
  // Posed, and never drawn, when an actor does not fit.
  std::array<Bone, kMaxBones> spareBones_;
  mat3 cameraAxes_{1};
};

}  // namespace scene
