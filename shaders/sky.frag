#include "include/store.glsl"
#include "include/hash.glsl"

uniform sampler2D uNoise;

centroid in vec3 vColor;
in vec3 vDirection;

// At most one star in each square of a grid laid over the dome.
float starlight(vec3 direction) {
  vec2 grid = direction.xz / (1.0 + direction.y) * 34.0 + 64.0;
  vec4 star = bytesOf(hash(uvec3(ivec2(grid), 7)));
  vec2 offset = fract(grid) - 0.2 - 0.6 * star.xy;
  float brightness = max(star.z - 0.62, 0.0) * (0.8 + 4.0 * star.w * star.w);
  return brightness * max(1.0 - dot(offset, offset) * 420.0, 0.0) * smoothstep(0.25, 0.7, direction.y);
}

void main() {
  float height = max(vDirection.y, 0.0);
  // Thin clouds on a high, gently curved ceiling, drawn out into streaks.
  vec2 ceiling = vDirection.xz / (height + 0.14);
  float noise = texture(uNoise, ceiling * vec2(0.42, 0.1) + vec2(uDrift, 0.0)).g;
  float cloud = smoothstep(0.52, 0.72, noise) * smoothstep(0.0, 0.07, height) * max(0.8 - height, 0.0);
  vec3 color = mix(vColor, 0.3 * vColor + 0.75 * uCloud, cloud);
  store(color + uStars * starlight(vec3(vDirection.x, height, vDirection.z)) * (1.0 - cloud));
}
