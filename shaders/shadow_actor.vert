#include "include/pose.glsl"
#include "include/shadow_space.glsl"

out float vHeight;

void main() {
  vec3 position = posedSurface().position;
  vHeight = position.y;
  // What is under the ground casts nothing.
  gl_Position = vec4(shadowTexel(position, uActorShadowArea) * 2.0 - 1.0, position.y / 100.0 - 1.0, 1.0);
}
