#include "include/shadow_space.glsl"

in float vHeight;
layout(location = 0) out vec4 oTexel;

void main() {
  oTexel = vec4(1.0, vHeight / kTallestCaster, 0.0, 0.0);
}
