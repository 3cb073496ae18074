#include "include/translucent.glsl"

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec4 aColor;
layout(location = 2) in float aAdditive;

centroid out vec4 vColor;

void main() {
  vColor = translucentColor(aPosition, aColor, aAdditive);
  gl_Position = clipFromWorld(aPosition);
}
