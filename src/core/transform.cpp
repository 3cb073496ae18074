#include "core/transform.h"

namespace core {
namespace {

mat4 turnedAbout(int axis, float angle) {
  mat4 matrix(1);
  if (angle == 0) return matrix;
  const int u = (axis + 1) % 3;
  const int v = (axis + 2) % 3;
  matrix[u][u] = matrix[v][v] = cos(angle);
  matrix[u][v] = sin(angle);
  matrix[v][u] = -matrix[u][v];
  return matrix;
}

}  // namespace

mat4 moved(vec3 offset) {
  mat4 matrix(1);
  matrix[3] = vec4(offset, 1);
  return matrix;
}

mat4 scaled(vec3 factors) {
  mat4 matrix(1);
  for (int axis = 0; axis < 3; ++axis) matrix[axis][axis] = factors[axis];
  return matrix;
}

mat4 turned(vec3 angles) {
  return turnedAbout(1, angles.y) * turnedAbout(0, angles.x) * turnedAbout(2, angles.z);
}

vec3 squareTo(vec3 axis, vec3 hint) {
  const vec3 square = hint - axis * glm::dot(hint, axis);
  if (glm::length(square) > 1e-3F) return glm::normalize(square);
  return glm::normalize(glm::cross(axis, std::abs(axis.x) < 0.7F ? vec3(1, 0, 0) : kUp));
}

mat4 spanning(vec3 from, vec3 to, vec3 front, float girth) {
  const vec3 y = normalizedOr(to - from, kUp);
  const vec3 z = squareTo(y, front);
  return {vec4(glm::cross(y, z) * girth, 0), vec4(to - from, 0), vec4(z * girth, 0), vec4(from, 1)};
}

}  // namespace core
