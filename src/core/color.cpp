#include "core/color.h"

#include <charconv>

namespace core {

float decodeSrgb(float encoded) {
  return encoded <= 0.04045F ? encoded / 12.92F : std::pow((encoded + 0.055F) / 1.055F, 2.4F);
}

float encodeSrgb(float linear) {
  return linear <= 0.0031308F ? linear * 12.92F : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F;
}

vec3 hexColor(uint32_t hex) {
  const auto channel = [hex](unsigned shift) {
    return decodeSrgb(static_cast<float>((hex >> shift) & 255U) / 255);
  };
  return {channel(16), channel(8), channel(0)};
}

std::optional<vec3> parseColor(std::string_view text) {
  if (text.size() != 7 || text[0] != '#') return std::nullopt;
  uint32_t hex = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data() + 1, end, hex, 16).ptr != end) return std::nullopt;
  return hexColor(hex);
}

}  // namespace core
