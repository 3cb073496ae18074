// One bad pixel stays one bad pixel: a NaN survives every weighted sum, and bloom would spread it over the frame.
#include "include/precision.glsl"

// By the exponent's bits, because some GPUs compile `x != x` away.
bool isNonFinite(vec3 color) {
  return any(equal(floatBitsToUint(color) & 0x7F800000u, uvec3(0x7F800000u)));
}

vec3 guarded(vec3 color) {
  return isNonFinite(color) ? vec3(0.0) : clamp(color, 0.0, 64.0);
}

// Exactly the colour that the scene was cleared to.
bool isUndrawn(vec3 color) {
  return color == vec3(1.0, 0.0, 1.0);
}
