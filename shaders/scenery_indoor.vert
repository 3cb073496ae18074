#include "include/scenery.glsl"
#include "include/lighting.glsl"

// a: how rusty it is.
centroid out vec4 vColor;

void main() {
  Surface surface = scenerySurface();
  vColor = vec4(indoorColor(surface, 0.0), aSurface.w);
  gl_Position = clipFromWorld(surface.position);
}
