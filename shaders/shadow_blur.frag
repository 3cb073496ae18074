// Softens the scenery's shadows once, so that a frame needs one read of them a pixel.
#include "include/precision.glsl"

uniform sampler2D uSource;
// xy: one texel.
uniform vec4 uDraw[1];

in vec2 vUv;
layout(location = 0) out vec4 oTexel;

void main() {
  vec4 reach = 0.7 * vec4(uDraw[0].xy, -uDraw[0].xy);
  vec4 sum = texture(uSource, vUv + reach.xy) + texture(uSource, vUv + reach.zy) +
             texture(uSource, vUv + reach.xw) + texture(uSource, vUv + reach.zw);
  // The border is clear, because all the ground beyond the map reads it.
  vec2 offCenter = abs(vUv - 0.5);
  oTexel = sum * 0.25 * clamp((0.498 - max(offCenter.x, offCenter.y)) * 30.0, 0.0, 1.0);
}
