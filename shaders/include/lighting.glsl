// Lighting, done at vertices: the scenes are finely enough divided that the eye cannot tell.
#include "include/air.glsl"
#include "include/vertex.glsl"

struct Sight {
  vec3 toEye;
  float distance;
  // 0 face on, 1 edge on.
  float grazing;
};

Sight sightOf(Surface surface) {
  vec3 offset = uEye - surface.position;
  float distance = length(offset) + 1e-4;
  float edge = 1.0 - clamp(dot(surface.normal, offset) / distance, 0.0, 1.0);
  return Sight(offset / distance, distance, edge * edge * edge);
}

vec3 fillOn(Surface surface, vec3 ambient, vec3 above, vec3 below) {
  return (ambient + mix(below, above, 0.5 + 0.5 * surface.normal.y)) * surface.openness;
}

// A broad highlight: a sharper one would show the triangles.
float sheen(Surface surface, vec3 toEye, vec3 toLight) {
  vec3 halfway = toEye + toLight;
  float facing = max(dot(surface.normal, halfway), 0.0);
  facing = facing * facing / (dot(halfway, halfway) + 1e-4);
  facing *= facing;
  facing *= facing;
  return surface.gloss * facing * facing;
}

// What bare metal mirrors of any room: a lit ceiling, a dark band at the foot of the walls, and the floor.
float polish(vec3 mirrored) {
  return 0.45 + 1.35 * smoothstep(-0.15, 0.7, mirrored.y) + 0.55 * smoothstep(0.4, 0.95, -mirrored.y);
}

// `rim` is for actors: on a wall seen along its length it would only be haze.
vec3 indoorColor(Surface surface, float rim) {
  Sight sight = sightOf(surface);
  vec3 viewer = uViewerFill * max(dot(surface.normal, sight.toEye), 0.0) / (1.0 + 0.08 * sight.distance * sight.distance);
  vec3 light = fillOn(surface, uIndoorFill[0], uIndoorFill[1], uIndoorFill[2]) + surface.lampLight + viewer;
  float shine = 0.16 * sheen(surface, sight.toEye, normalize(sight.toEye + vec3(0.0, 1.2, 0.0))) + 0.06 * surface.gloss * sight.grazing;
  if (surface.gloss > 0.85) light *= polish(reflect(-sight.toEye, surface.normal));
  vec3 color = surface.albedo * (light + surface.glow) + light * shine + uRim * (rim * sight.grazing);
  return mix(color, uFog, fogShare(sight.distance, uFogDistance, uFogLimit));
}

// The key light's part is kept apart, for the fragment shader to shadow.
void outdoorColors(Surface surface, float rim, out vec3 shaded, out vec3 keyed) {
  Sight sight = sightOf(surface);
  vec3 light = fillOn(surface, uOutdoorFill[0], uOutdoorFill[1], uOutdoorFill[2]) + surface.lampLight;
  shaded = surface.albedo * (light + surface.glow) + uRim * (rim * sight.grazing);
  if (surface.gloss > 0.0) {
    vec3 mirrored = skyColor(reflect(-sight.toEye, surface.normal)) * surface.openness;
    shaded = mix(shaded, mirrored, surface.gloss * surface.gloss * (0.25 + 0.75 * sight.grazing));
  }
  float soft = clamp(dot(surface.normal, uTowardKey) * 0.9 + 0.1, 0.0, 1.0);
  keyed = uKey * soft * (surface.albedo + 0.15 * sheen(surface, sight.toEye, uTowardKey));

  // The farthest things fade into the sky behind them, so that the world has no edge.
  float fog = fogShare(sight.distance, uOutdoorFogDistance, uOutdoorFogLimit);
  vec3 behind = skyColor(vec3(-sight.toEye.x, 0.0, -sight.toEye.z));
  shaded = mix(shaded, mix(uOutdoorFog, behind, fog * fog), fog);
  keyed *= 1.0 - fog;
}
