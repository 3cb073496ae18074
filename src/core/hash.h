// The hash of a game's state, fed field by field so that padding and word size never reach it.
#pragma once

#include <bit>
#include <cstdint>

#include "core/math.h"
#include "core/random.h"

namespace core {

class Hash {
 public:
  template <typename... Values>
  void add(Values... values) {
    (mix(values), ...);
  }
  [[nodiscard]] uint32_t value() const { return value_; }

 private:
  // Integers, booleans and enumerations.
  template <typename Integer>
  void mix(Integer value) {
    value_ = scramble(value_ + 0x9E3779B9U) ^ static_cast<uint32_t>(value);
  }
  void mix(float value) { mix(std::bit_cast<uint32_t>(value)); }
  void mix(vec2 value) { add(value.x, value.y); }
  void mix(vec3 value) { add(value.x, value.y, value.z); }

  uint32_t value_ = 0;
};

}  // namespace core
