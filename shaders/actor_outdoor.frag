#include "include/store.glsl"
#include "include/shadow_space.glsl"
#include "include/clearing.glsl"

uniform sampler2D uSceneryShadow;

centroid in vec3 vShaded;
centroid in vec3 vKeyed;
in vec3 vShadow;

void main() {
  // Never wholly shadowed: the cast should keep their shape wherever they stand.
  float shadow = 0.8 * shadowFrom(texture(uSceneryShadow, vShadow.xy).rg, vShadow.z);
  if (uClearing.w > 0.0 && cleared()) discard;
  store(vShaded + vKeyed * (1.0 - shadow * uShadow));
}
