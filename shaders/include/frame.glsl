// What every shader may know about the frame. The layout is render::FrameBlock's.
#include "include/precision.glsl"

layout(std140) uniform Frame {
  mat4 uClipFromOffset;
  vec3 uEye;
  float uWind;
  // Ambient, from above, from below.
  vec3 uIndoorFill[3];
  vec3 uOutdoorFill[3];
  vec3 uViewerFill;
  float uOcclusion;
  vec3 uTowardKey;
  float uShadow;
  vec3 uKey;
  float uStore;
  vec3 uRim;
  float uNoiseScale;
  vec3 uFog;
  float uFogLimit;
  vec3 uHorizon;
  float uFogDistance;
  vec3 uMiddle;
  float uStars;
  vec3 uZenith;
  float uDrift;
  vec3 uSkyGlow;
  float uGlow;
  vec3 uCloud;
  float uOutdoorFogDistance;
  vec3 uOutdoorFog;
  float uOutdoorFogLimit;
  vec4 uSceneryShadowArea;
  vec4 uActorShadowArea;
  vec4 uClearing;
};

vec4 clipFromWorld(vec3 position) {
  return uClipFromOffset * vec4(position - uEye, 1.0);
}
