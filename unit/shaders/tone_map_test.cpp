// The shader's own source, compiled as C++.
#include <catch2/catch_test_macros.hpp>
#include <glm/exponential.hpp>

#include "core/color.h"
#include "core/random.h"
#include "scene/look.h"

namespace {

using glm::clamp, glm::max, glm::min, glm::mix, glm::pow, glm::step;
#include "../../shaders/include/tone_map.glsl"

vec3 displayed(vec3 light, scene::ToneMap toneMap) {
  return encodeSrgb(toneMapped(light, static_cast<int>(toneMap))) * 255.0F;
}

float furthest(vec3 a, vec3 b) {
  return max(max(std::abs(a.r - b.r), std::abs(a.g - b.g)), std::abs(a.b - b.b));
}

}  // namespace

TEST_CASE("Neutral takes the green out of a dusk colour, and linear keeps it", "[tonemap]") {
  const vec3 dusk = core::hexColor(0x2D142A);
  CHECK(furthest(displayed(dusk, scene::ToneMap::Neutral), {38, 1, 34}) <= 1);
  CHECK(furthest(displayed(dusk, scene::ToneMap::Linear), {45, 20, 42}) < 0.01F);
}

TEST_CASE("Neutral starts compressing only at 0.76", "[tonemap]") {
  CHECK(furthest(toneMapNeutral(vec3(0.79F, 0.5F, 0.3F)), {0.75F, 0.46F, 0.26F}) < 1e-5F);
  CHECK(toneMapNeutral(vec3(0.9F, 0.5F, 0.3F)).r < 0.85F);
}

TEST_CASE("Under every tone map, more light is never darker and never leaves the range", "[tonemap]") {
  for (const auto toneMap : {scene::ToneMap::Aces, scene::ToneMap::Neutral, scene::ToneMap::Linear}) {
    float before = 0;
    for (int stop = -120; stop <= 60; ++stop) {
      const vec3 grey = displayed(vec3(std::exp2(static_cast<float>(stop) / 10)), toneMap);
      REQUIRE(grey.g >= before);
      REQUIRE(furthest(grey, vec3(grey.g)) < 0.5F);
      before = grey.g;
    }
    CHECK((before > 253 && before < 255.01F));
  }
}
