// Shadow maps lie on the ground. A point maps to where its shadow falls; a texel holds coverage, and the
// height of the highest caster times that coverage.
#include "include/frame.glsl"

const float kTallestCaster = 16.0;

vec2 shadowTexel(vec3 position, vec4 area) {
  return (position.xz - uTowardKey.xz * (position.y / uTowardKey.y)) * area.xy + area.zw;
}

// The height that a caster must pass. The ground has no bias, so a shadow meets the foot of its post.
float shadowThreshold(vec3 position) {
  return position.y + mix(-0.6, 0.22, smoothstep(0.14, 0.4, position.y));
}

float shadowFrom(vec2 texel, float threshold) {
  return clamp((texel.y * kTallestCaster - texel.x * threshold) * 5.0, 0.0, texel.x);
}
