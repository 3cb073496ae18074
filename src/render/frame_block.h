// What every shader may know about a frame: the layout of shaders/include/frame.glsl.
#pragma once

#include "render/job.h"

namespace render {

// A colour's w carries the scalar named after it.
struct FrameBlock {
  mat4 clipFromOffset;
  vec4 eyeAndWind;
  std::array<vec4, 3> indoorFill;
  std::array<vec4, 3> outdoorFill;
  vec4 viewerFillAndOcclusion;
  vec4 towardKeyAndShadow;
  vec4 keyAndStore;
  vec4 rimAndNoiseScale;
  vec4 fogAndLimit;
  vec4 horizonAndFogDistance;
  vec4 middleAndStars;
  vec4 zenithAndDrift;
  vec4 skyGlowAndGlow;
  vec4 cloudAndOutdoorFogDistance;
  vec4 outdoorFogAndLimit;
  // From the ground to a shadow map: scale, then offset.
  vec4 sceneryShadowArea;
  vec4 actorShadowArea;
  // Its centre, then its radius.
  vec4 clearing;
};

FrameBlock frameBlockFor(const Job& job);
// What light is multiplied by to fit the scene's target: less than 1 where there is no float format.
float storeScale(const Job& job);

}  // namespace render
