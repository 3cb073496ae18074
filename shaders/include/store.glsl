// Light, as the scene's target holds it.
#include "include/frame.glsl"

layout(location = 0) out vec4 oColor;

void store(vec3 light) {
  // A packed float has 6, 6 and 5 bits of mantissa: without a dither of one step, gradients band.
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  // Multisampling extrapolates varyings past a thin triangle's edge, and so below zero.
  oColor = vec4(abs(light) * uStore * (1.0 + dither * vec3(0.014, 0.014, 0.028)), 1.0);
}
