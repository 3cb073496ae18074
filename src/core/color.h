// Colours are linear everywhere but in files and on the canvas.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/math.h"

namespace core {

float decodeSrgb(float encoded);
float encodeSrgb(float linear);
// From 0xRRGGBB in sRGB.
vec3 hexColor(uint32_t hex);
// From "#rrggbb" in sRGB.
std::optional<vec3> parseColor(std::string_view text);
inline float luminance(vec3 color) { return glm::dot(color, vec3(0.2126F, 0.7152F, 0.0722F)); }

}  // namespace core
