// The sky's colour in a direction, and how much of a distant thing the fog hides.
#include "include/frame.glsl"

vec3 skyColor(vec3 direction) {
  float height = max(direction.y, 0.0);
  float sunward = 0.5 + 0.5 * dot(direction, uTowardKey);
  float halo = sunward * sunward;
  // The amber band stands taller toward the sun.
  vec3 color = mix(uHorizon, uMiddle, smoothstep(-0.04, 0.1 + 0.14 * halo, height));
  color = mix(color, uZenith, sqrt(smoothstep(0.08 + 0.08 * halo, 0.75, height) + 1e-3));
  halo *= halo;
  halo *= halo;
  return color + uSkyGlow * halo * halo / (1.0 + 8.0 * height);
}

float fogShare(float distance, float halfway, float limit) {
  float square = distance * distance;
  return limit * square / (square + halfway * halfway);
}
