// Apart from scenery_outdoor.frag, because a shader that can discard costs a phone its hidden-surface removal.
#include "include/store.glsl"
#include "include/outdoor_pixel.glsl"
#include "include/clearing.glsl"

void main() {
  vec3 light = outdoorPixel();
  if (cleared()) discard;
  store(light);
}
