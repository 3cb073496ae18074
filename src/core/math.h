// Vector types, and trigonometry that gives the same bits natively and in wasm.
// Simulations use these and never libm, whose results differ between platforms (sqrt and floor are exact).
#pragma once

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

using glm::mat3;
using glm::mat4;
using glm::vec2;
using glm::vec3;
using glm::vec4;

namespace core {

constexpr float kPi = 3.14159265358979F;
constexpr float kTau = 2 * kPi;
constexpr int kTicksPerSecond = 60;
constexpr float kTickSeconds = 1.0F / kTicksPerSecond;
constexpr vec3 kUp{0, 1, 0};

constexpr int ticks(float seconds) { return static_cast<int>((seconds * 2 * kTicksPerSecond + 1) / 2); }
constexpr float radians(float degrees) { return degrees * (kPi / 180); }

float sin(float angle);
float cos(float angle);
float atan2(float y, float x);
// Into -pi to pi.
float wrapAngle(float angle);

inline float saturate(float value) { return glm::clamp(value, 0.0F, 1.0F); }
inline float approach(float value, float goal, float step) {
  return value + glm::clamp(goal - value, -step, step);
}
inline float turnToward(float angle, float goal, float step) {
  return wrapAngle(angle + glm::clamp(wrapAngle(goal - angle), -step, step));
}
inline float mixAngle(float from, float to, float share) { return from + wrapAngle(to - from) * share; }

// The ground plane is x and z. Heading 0 faces +z, the way models face, and a quarter turn faces +x.
inline vec2 flat(vec3 point) { return {point.x, point.z}; }
inline vec3 lifted(vec2 point, float y) { return {point.x, y, point.y}; }
inline vec2 forward(float heading) { return {sin(heading), cos(heading)}; }
inline vec2 rightOf(vec2 direction) { return {-direction.y, direction.x}; }
inline float headingOf(vec2 direction) { return atan2(direction.x, direction.y); }

template <typename Vector>
Vector normalizedOr(Vector vector, Vector fallback) {
  const float length = glm::length(vector);
  return length > 1e-9F ? vector / length : fallback;
}

template <typename Vector>
Vector limited(Vector vector, float maxLength) {
  const float length = glm::length(vector);
  return length > maxLength ? vector * (maxLength / length) : vector;
}

}  // namespace core
