#include "scene/camera.h"

#include <glm/matrix.hpp>

#include "core/transform.h"

namespace scene {
namespace {

vec2 halfExtent(const Camera& camera) {
  const float tangent = core::sin(camera.fieldOfView / 2) / core::cos(camera.fieldOfView / 2);
  return {tangent * camera.aspect, tangent};
}

}  // namespace

mat3 Camera::axes() const {
  const vec3 back = core::normalizedOr(eye - target, vec3(0, 0, -1));
  const vec3 up = core::squareTo(back, core::kUp);
  return {glm::cross(up, back), up, back};
}

mat4 Camera::clipFromOffset() const {
  const vec2 half = halfExtent(*this);
  mat4 projection(0);
  projection[0][0] = 1 / half.x;
  projection[1][1] = 1 / half.y;
  projection[2][2] = -0.999999F;  // Just short of 1, so that rounding clips nothing far away.
  projection[2][3] = -1;
  projection[3][2] = -2 * nearest;
  return projection * mat4(glm::transpose(axes()));
}

std::optional<vec2> Camera::project(vec3 point) const {
  const vec4 clip = clipFromOffset() * vec4(point - eye, 1);
  if (clip.w < nearest) return std::nullopt;
  return vec2(clip.x, -clip.y) / (2 * clip.w) + 0.5F;
}

vec3 Camera::rayThrough(vec2 share) const {
  return glm::normalize(axes() * vec3((share - 0.5F) * vec2(2, -2) * halfExtent(*this), -1));
}

}  // namespace scene
