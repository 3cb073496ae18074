#include "include/store.glsl"

centroid in vec3 vColor;

void main() {
  store(vColor);
}
