// Light, as the scene's target holds it.
#include "include/frame.glsl"

layout(location = 0) out vec4 oColor;

void store(vec3 light) {
  // Multisampling extrapolates varyings past a thin triangle's edge, and so below zero.
  oColor = vec4(abs(light) * uStore, 1.0);
}
