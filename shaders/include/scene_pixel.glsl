// The scene's own pixel under this fragment, unfiltered.
#include "include/precision.glsl"

uniform sampler2D uSource;
in vec2 vUv;

vec3 scenePixel() {
  return texelFetch(uSource, ivec2(vUv * vec2(textureSize(uSource, 0))), 0).rgb;
}
