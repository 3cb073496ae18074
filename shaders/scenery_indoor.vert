#include "include/scenery.glsl"
#include "include/lighting.glsl"

// a: how rusty it is.
centroid out vec4 vColor;

void main() {
  // Noise stands upright on a wall, so that rust runs down it.
  vec2 onWall = vec2(aPosition.x + aPosition.z, 0.55 * aPosition.y);
  Surface surface = scenerySurface(abs(aNormal.y) > 0.7 ? aPosition.xz : onWall);
  vColor = vec4(indoorColor(surface, 0.0), aSurface.w);
  gl_Position = clipFromWorld(surface.position);
}
