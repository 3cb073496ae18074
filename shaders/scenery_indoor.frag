#include "include/store.glsl"
#include "include/texture.glsl"

centroid in vec3 vColor;

void main() {
  store(vColor * surfaceTexture());
}
