// A premultiplied colour, which covers what is behind it or only adds to it, and fades in the fog.
#include "include/air.glsl"

vec4 translucentColor(vec3 position, vec4 color, float additive) {
  float opacity = color.a * (1.0 - fogShare(distance(position, uEye), uFogDistance, uFogLimit));
  return vec4(color.rgb * uStore, 1.0 - additive) * opacity;
}
