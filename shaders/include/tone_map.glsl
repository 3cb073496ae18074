// The three tone maps and the sRGB curve. This file is also valid C++ with glm: the unit tests compile it.

// Stephen Hill's fit of the ACES reference and display transforms, scaled so that exposure 1 suits our scenes.
vec3 toneMapAces(vec3 color) {
  const mat3 kToAces = mat3(0.59719f, 0.076f, 0.0284f, 0.35458f, 0.90834f, 0.13383f, 0.04823f, 0.01566f, 0.83777f);
  const mat3 kToDisplay = mat3(1.60475f, -0.10208f, -0.00327f, -0.53108f, 1.10813f, -0.07276f, -0.07367f, -0.00605f, 1.07602f);
  vec3 v = kToAces * (color / 0.6f);
  return kToDisplay * ((v * (v + 0.0245786f) - 0.000090537f) / (v * (0.983729f * v + 0.432951f) + 0.238081f));
}

// Khronos PBR Neutral. Below its knee it only subtracts a black point taken from the smallest channel,
// which all but removes that channel from a dark scene.
vec3 toneMapNeutral(vec3 color) {
  const float kKnee = 0.76f;
  const float kHeadroom = 1.0f - kKnee;
  float smallest = min(min(min(color.r, color.g), color.b), 0.08f);
  color -= smallest - smallest * smallest / 0.16f;
  float peak = max(max(color.r, color.g), color.b);
  if (peak <= kKnee) return color;
  float compressed = 1.0f - kHeadroom * kHeadroom / (peak - kKnee + kHeadroom);
  float saturation = 1.0f / (1.0f + 0.15f * (peak - compressed));
  return mix(vec3(compressed), color * (compressed / peak), saturation);
}

// By scene::ToneMap: ACES, Neutral, or linear, which only clips.
vec3 toneMapped(vec3 color, int toneMap) {
  if (toneMap == 0) color = toneMapAces(color);
  if (toneMap == 1) color = toneMapNeutral(color);
  return clamp(color, 0.0f, 1.0f);
}

vec3 encodeSrgb(vec3 color) {
  return mix(color * 12.92f, 1.055f * pow(color, vec3(1.0f / 2.4f)) - 0.055f, step(vec3(0.0031308f), color));
}
