// The dome is directions, not positions: it rides the camera because it never sees where the camera is.
#include "include/air.glsl"
#include "include/quad.glsl"

// The quads around it, and its rings from the zenith to the horizon.
uniform vec4 uDraw[1];

centroid out vec3 vColor;
out vec3 vDirection;

void main() {
  int around = int(uDraw[0].x);
  int rings = int(uDraw[0].y);
  int quad = gl_VertexID / 6;
  ivec2 grid = ivec2(quad % around, quad / around) + quadCorner(gl_VertexID % 6);

  // Rings crowd toward the horizon, where colour changes fastest. One more tucks under the far edge of the
  // ground, and the last closes the sphere.
  float rise = 1.0 - float(grid.y) / float(rings);
  float height = grid.y <= rings ? rise * (0.2 + 0.8 * rise) : (grid.y == rings + 1 ? -0.012 : -1.0);
  float bearing = 6.2831853 * float(grid.x % around) / float(around);
  vDirection = vec3(vec2(sin(bearing), cos(bearing)) * sqrt(max(1.0 - height * height, 0.0)), height).xzy;
  vColor = skyColor(vDirection);
  gl_Position = (uClipFromOffset * vec4(vDirection, 0.0)).xyww;
}
