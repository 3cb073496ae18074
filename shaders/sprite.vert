#include "include/translucent.glsl"
#include "include/quad.glsl"

layout(location = 0) in vec3 aCenter;
layout(location = 1) in vec3 aAcross;
layout(location = 2) in vec3 aAlong;
layout(location = 3) in vec4 aColor;
layout(location = 4) in float aShape;
layout(location = 5) in float aAdditive;

out vec4 vColor;
// From -1 to 1 across the sprite, then its scene::SpriteShape.
out vec3 vPlace;

void main() {
  vec2 corner = vec2(quadCorner(gl_VertexID)) * 2.0 - 1.0;
  vColor = translucentColor(aCenter, aColor, aAdditive);
  vPlace = vec3(corner, aShape * 255.0);
  gl_Position = clipFromWorld(aCenter + aAcross * corner.x + aAlong * corner.y);
}
