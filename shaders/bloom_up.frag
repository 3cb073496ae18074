// Enlarges a level smoothly, and blends it over the one above.
#include "include/precision.glsl"

uniform sampler2D uSource;
// The source's size, and the share that it takes of the result.
uniform vec4 uDraw[1];

in vec2 vUv;
layout(location = 0) out vec4 oColor;

void main() {
  vec4 reach = 0.5 / vec4(uDraw[0].xy, -uDraw[0].xy);
  vec3 sum = texture(uSource, vUv + reach.xy).rgb + texture(uSource, vUv + reach.zy).rgb +
             texture(uSource, vUv + reach.xw).rgb + texture(uSource, vUv + reach.zw).rgb;
  oColor = vec4(sum * 0.25, 1.0) * uDraw[0].z;
}
