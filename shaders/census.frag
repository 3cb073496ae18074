// Marks what the picture would hide, before the guard: red for undrawn, green for not finite.
#include "include/guard.glsl"
#include "include/scene_pixel.glsl"

layout(location = 0) out vec4 oMarks;

void main() {
  vec3 stored = scenePixel();
  oMarks = vec4(isUndrawn(stored), isNonFinite(stored), 0.0, 1.0);
}
