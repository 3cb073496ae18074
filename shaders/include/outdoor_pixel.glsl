// The light of one pixel of outdoor scenery, with its shadows.
#include "include/texture.glsl"
#include "include/shadow_space.glsl"

uniform sampler2D uSceneryShadow;
uniform sampler2D uActorShadow;

centroid in vec3 vShaded;
centroid in vec4 vKeyed;
in vec4 vShadow;

vec3 outdoorPixel() {
  // The actors' map covers only the ground near the camera, and fades out toward its edges.
  vec2 offCenter = abs(vShadow.zw - 0.5);
  float nearby = clamp((0.5 - max(offCenter.x, offCenter.y)) * 20.0, 0.0, 1.0);
  float shadow = max(shadowFrom(texture(uSceneryShadow, vShadow.xy).rg, vKeyed.w),
                     shadowFrom(texture(uActorShadow, vShadow.zw).rg, vKeyed.w) * nearby);
  return (vShaded + vKeyed.rgb * (1.0 - shadow * uShadow)) * surfaceTexture(surfaceNoise());
}
