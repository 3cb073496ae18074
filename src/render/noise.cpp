#include "render/noise.h"

#include "core/random.h"

namespace render {
namespace {

// From -1 to 1, with `cells` bumps across the texture.
float valueNoise(glm::ivec2 texel, int cells) {
  const vec2 at = vec2(texel * cells) / static_cast<float>(kNoiseSide);
  const vec2 share = glm::smoothstep(0.0F, 1.0F, glm::fract(at));
  const auto corner = [&](int x, int y) {
    const glm::ivec2 wrapped = (glm::ivec2(at) + glm::ivec2(x, y)) % cells;
    return static_cast<float>(core::scramble((cells * kNoiseSide + wrapped.y) * kNoiseSide + wrapped.x) >>
                              16U) /
               32768 -
           1;
  };
  return glm::mix(glm::mix(corner(0, 0), corner(1, 0), share.x),
                  glm::mix(corner(0, 1), corner(1, 1), share.x), share.y);
}

}  // namespace

std::vector<uint8_t> makeNoise() {
  std::vector<uint8_t> texels;
  texels.reserve(size_t{2} * kNoiseSide * kNoiseSide);
  for (int index = 0; index < kNoiseSide * kNoiseSide; ++index) {
    const glm::ivec2 texel(index % kNoiseSide, index / kNoiseSide);
    const float fleck = valueNoise(texel, 128);
    const float mottle =
        0.6F * valueNoise(texel, 5) + 0.35F * valueNoise(texel, 11) + 0.2F * valueNoise(texel, 29);
    for (const float value : {fleck * std::abs(fleck) * 1.4F, mottle}) {
      texels.push_back(static_cast<uint8_t>(core::saturate(0.5F + 0.5F * value) * 255));
    }
  }
  return texels;
}

}  // namespace render
