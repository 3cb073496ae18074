#include "scene/frame.h"

#include <string_view>

namespace scene {

void Frame::reset(const Stage& newStage, const Camera& newCamera, int newTick, float newBlend) {
  stage = &newStage;
  camera = newCamera;
  cameraAxes_ = camera.axes();
  look = newStage.look;
  tick = newTick;
  blend = newBlend;
  lightColors.clear();
  for (const Light& light : newStage.lights) lightColors.push(light.color);
  closedPortals.reset();
  clearing = {};
  actors.clear();
  bones.clear();
  sprites.clear();
  spriteBatches.clear();
  blobs.clear();
  cones.clear();
}

std::span<Bone> Frame::addActor(int model, const mat4& transform, bool castsShadow) {
  const auto& skeleton = stage->models[model].bones;
  if (actors.full() || bones.room() < std::ssize(skeleton)) return {spareBones_.data(), skeleton.size()};
  actors.push({model, bones.size(), castsShadow});
  for (const Model::Bone& bone : skeleton) bones.push({transform * bone.rest});
  return {&bones[actors.back().firstBone], skeleton.size()};
}

void Frame::addSprite(const char* label, const Sprite& sprite) {
  if (sprites.full()) return;
  const bool continues = !spriteBatches.empty() && std::string_view(spriteBatches.back().label) == label;
  if (!continues && !spriteBatches.push({label, sprites.size(), 0})) return;
  sprites.push(sprite);
  ++spriteBatches.back().count;
}

void Frame::addBlob(vec3 ground, float radius, float strength) {
  // Tinted like the fill that is left in a shadow, and lifted clear of the ground.
  blobs.push(decal(ground + vec3(0, 0.012F, 0), radius, vec3(0.012F, 0.018F, 0.03F), strength));
}

Sprite Frame::billboard(vec3 center, float radius, vec3 color, float opacity) const {
  return {center, cameraAxes_[0] * radius, cameraAxes_[1] * radius, color, opacity};
}

Sprite Frame::decal(vec3 center, float radius, vec3 color, float opacity) {
  return {center, {radius, 0, 0}, {0, 0, radius}, color, opacity};
}

Sprite Frame::streak(vec3 from, vec3 to, float radius, vec3 color, float opacity) const {
  const vec3 center = (from + to) * 0.5F;
  const vec3 toEye = core::normalizedOr(camera.eye - center, cameraAxes_[2]);
  const vec3 side = core::normalizedOr(glm::cross(to - from, toEye), cameraAxes_[0]);
  return {center, side * radius, to - center + glm::cross(toEye, side) * radius, color, opacity};
}

}  // namespace scene
