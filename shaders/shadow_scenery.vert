#include "include/shadow_space.glsl"
#include "include/vertex.glsl"

out float vHeight;

void main() {
  const float kLowestCaster = 0.2;
  vHeight = aPosition.y;
  // The near plane cuts away the ground and its kerbs, which cast nothing.
  float depth = (aPosition.y - kLowestCaster) / 100.0 - 1.0;
  gl_Position = vec4(shadowTexel(aPosition, uSceneryShadowArea) * 2.0 - 1.0, depth, 1.0);
}
