#include "include/store.glsl"
#include "include/outdoor_pixel.glsl"

void main() {
  store(outdoorPixel());
}
