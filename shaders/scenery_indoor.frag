#include "include/store.glsl"
#include "include/texture.glsl"

centroid in vec4 vColor;

void main() {
  vec2 noise = surfaceNoise();
  // Rust fills the noise's valleys as a tide would: a stain first, and a crust where it is deeper.
  float depth = 0.62 * vColor.a - 0.5 - noise.y - 0.12 * noise.x;
  float stain = clamp(4.0 * (depth + 0.2), 0.0, 1.0) * vColor.a;
  vec3 rust = mix(1.0 - stain * vec3(0.1, 0.32, 0.55), vec3(0.85, 0.38, 0.15), clamp(28.0 * depth, 0.0, min(8.0 * stain, 1.0)));
  store(vColor.rgb * rust * surfaceTexture(noise));
}
