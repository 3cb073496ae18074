#include "include/precision.glsl"

in vec4 vColor;
in vec3 vPlace;
layout(location = 0) out vec4 oColor;

void main() {
  float inside = 1.0 - dot(vPlace.xy, vPlace.xy);
  float pixel = fwidth(inside) + 1e-4;
  float soft = max(inside, 0.0) * inside;
  float disc = clamp(inside / pixel, 0.0, 1.0);
  float ring = disc * clamp((0.36 - inside) / pixel, 0.0, 1.0);
  float shape = vPlace.z;
  oColor = vColor * (shape < 0.5 ? soft : shape < 1.5 ? disc : shape < 2.5 ? ring : 1.0);
}
