#include "include/scenery.glsl"
#include "include/lighting.glsl"
#include "include/shadow_space.glsl"

centroid out vec3 vShaded;
// w: the height that a caster must pass.
centroid out vec4 vKeyed;
// In the scenery's map, then the actors'.
out vec4 vShadow;

void main() {
  Surface surface = scenerySurface();
  vec3 keyed;
  outdoorColors(surface, 0.0, vShaded, keyed);
  vKeyed = vec4(keyed, shadowThreshold(surface.position));
  vShadow = vec4(shadowTexel(surface.position, uSceneryShadowArea), shadowTexel(surface.position, uActorShadowArea));
  gl_Position = clipFromWorld(surface.position);
}
