// Keeps what is brighter than the threshold. Four filtered reads cover all 16 pixels under a texel.
#include "include/guard.glsl"

uniform sampler2D uSource;
// One source texel, the threshold, and whether the guard is on.
uniform vec4 uDraw[1];

layout(location = 0) out vec4 oColor;

vec3 excess(vec2 pixel) {
  vec3 color = texture(uSource, pixel * uDraw[0].xy).rgb;
  if (uDraw[0].w > 0.0) color = guarded(color);
  // A hole does not glow, nor does its rim: no real light is this short of green.
  if (color.g < 0.25 * min(color.r, color.b)) return vec3(0.0);
  float peak = max(max(color.r, color.g), color.b);
  return color * smoothstep(0.7 * uDraw[0].z, 1.6 * uDraw[0].z, peak);
}

void main() {
  vec2 center = gl_FragCoord.xy * 4.0;
  vec3 sum = excess(center + vec2(1.0, 1.0)) + excess(center + vec2(-1.0, 1.0)) +
             excess(center + vec2(1.0, -1.0)) + excess(center + vec2(-1.0, -1.0));
  oColor = vec4(sum * 0.25, 1.0);
}
