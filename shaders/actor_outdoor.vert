#include "include/pose.glsl"
#include "include/lighting.glsl"
#include "include/shadow_space.glsl"

centroid out vec3 vShaded;
centroid out vec3 vKeyed;
// z: the height that a caster must pass.
out vec3 vShadow;
out vec3 vFromClearing;

void main() {
  Surface surface = posedSurface();
  outdoorColors(surface, 1.0, vShaded, vKeyed);
  vShadow = vec3(shadowTexel(surface.position, uSceneryShadowArea), shadowThreshold(surface.position));
  vFromClearing = surface.position - uClearing.xyz;
  gl_Position = clipFromWorld(surface.position);
}
