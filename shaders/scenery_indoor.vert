#include "include/scenery.glsl"
#include "include/lighting.glsl"

centroid out vec3 vColor;

void main() {
  Surface surface = scenerySurface();
  vColor = indoorColor(surface, 0.0);
  gl_Position = clipFromWorld(surface.position);
}
