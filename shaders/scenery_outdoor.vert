#include "include/scenery.glsl"
#include "include/lighting.glsl"
#include "include/shadow_space.glsl"

centroid out vec3 vShaded;
// w: the height that a caster must pass.
centroid out vec4 vKeyed;
// In the scenery's map, then the actors'.
out vec4 vShadow;
out vec3 vFromClearing;

void main() {
  // One slanted projection serves ground and walls alike, and has no seams where a surface turns.
  Surface surface = scenerySurface(aPosition.xz + aPosition.y * vec2(0.73, -0.68));
  if (aSurface.w > 0.0) {
    // Whole multiples of the wind's phase, so that nothing jumps when it wraps.
    vec3 gust = sin(uWind * vec3(5.0, 11.0, 7.0) + dot(aPosition, vec3(0.7, 0.9, 0.5)));
    surface.position += gust * vec3(0.16, 0.09, 0.13) * aSurface.w;
  }
  vec3 keyed;
  outdoorColors(surface, 0.0, vShaded, keyed);
  vKeyed = vec4(keyed, shadowThreshold(surface.position));
  vShadow = vec4(shadowTexel(surface.position, uSceneryShadowArea), shadowTexel(surface.position, uActorShadowArea));
  vFromClearing = surface.position - uClearing.xyz;
  gl_Position = clipFromWorld(surface.position);
}
