// Seeded random numbers, the same on every platform (standard-library distributions are not).
// Draw one number a statement: the order in which function arguments are evaluated differs by compiler.
#pragma once

#include <cstdint>

#include "core/math.h"

namespace core {

// Scrambles an integer; also useful alone, for noise that needs no state.
constexpr uint32_t scramble(uint32_t value) {
  value = (value ^ (value >> 16U)) * 0x85EBCA6BU;
  value = (value ^ (value >> 13U)) * 0xC2B2AE35U;
  return value ^ (value >> 16U);
}

class Random {
 public:
  explicit Random(uint32_t seed = 0) : state_(scramble(seed + 1)) {}

  uint32_t next() { return scramble(state_ += 0x9E3779B9U); }
  // From 0 up to, but never, 1.
  float unit() { return static_cast<float>(next() >> 8U) / 16777216.0F; }
  float between(float low, float high) { return low + (high - low) * unit(); }
  int below(int count) { return static_cast<int>((uint64_t{next()} * static_cast<uint32_t>(count)) >> 32U); }
  bool chance(float share) { return unit() < share; }
  // Each component from -1 to 1.
  vec3 spread() {
    vec3 result;
    for (int axis = 0; axis < 3; ++axis) result[axis] = between(-1, 1);
    return result;
  }
  [[nodiscard]] uint32_t state() const { return state_; }

 private:
  uint32_t state_;
};

}  // namespace core
