#include "core/math.h"

namespace core {

float wrapAngle(float angle) { return angle - kTau * std::floor(angle / kTau + 0.5F); }

float sin(float angle) {
  float x = wrapAngle(angle);
  if (x > kPi / 2) x = kPi - x;
  if (x < -kPi / 2) x = -kPi - x;
  // The Taylor series to x^11, in Horner's form: within 1e-7 over a quarter turn.
  const float square = x * x;
  float sum = 1;
  for (const float divisor : {110.0F, 72.0F, 42.0F, 20.0F, 6.0F}) sum = 1 - square / divisor * sum;
  return x * sum;
}

float cos(float angle) { return sin(angle + kPi / 2); }

float atan2(float y, float x) {
  const float longer = glm::max(std::abs(x), std::abs(y));
  if (longer == 0) return 0;
  const float ratio = glm::min(std::abs(x), std::abs(y)) / longer;
  // Halving the angle brings it where seven terms of the series are enough.
  const float half = ratio / (1 + std::sqrt(1 + ratio * ratio));
  float sum = 0;
  for (const float odd : {13.0F, 11.0F, 9.0F, 7.0F, 5.0F, 3.0F, 1.0F}) sum = 1 / odd - half * half * sum;
  float angle = 2 * half * sum;
  if (std::abs(y) > std::abs(x)) angle = kPi / 2 - angle;
  if (x < 0) angle = kPi - angle;
  return y < 0 ? -angle : angle;
}

}  // namespace core
