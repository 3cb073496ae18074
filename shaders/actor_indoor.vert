#include "include/pose.glsl"
#include "include/lighting.glsl"

centroid out vec3 vColor;

void main() {
  Surface surface = posedSurface();
  vColor = indoorColor(surface, 1.0);
  gl_Position = clipFromWorld(surface.position);
}
