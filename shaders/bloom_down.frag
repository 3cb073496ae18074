// Shrinks by four, through a tent wide enough that a moving light does not flicker.
#include "include/precision.glsl"

uniform sampler2D uSource;
// xy: one source texel.
uniform vec4 uDraw[1];

in vec2 vUv;
layout(location = 0) out vec4 oColor;

vec3 row(float y) {
  vec2 reach = 1.8 * uDraw[0].xy;
  return 0.3 * texture(uSource, vUv + reach * vec2(-1.0, y)).rgb + 0.4 * texture(uSource, vUv + reach * vec2(0.0, y)).rgb +
         0.3 * texture(uSource, vUv + reach * vec2(1.0, y)).rgb;
}

void main() {
  oColor = vec4(0.3 * row(-1.0) + 0.4 * row(0.0) + 0.3 * row(1.0), 1.0);
}
