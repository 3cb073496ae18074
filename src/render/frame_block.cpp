#include "render/frame_block.h"

#include "render/passes/passes.h"

namespace render {
namespace {

// From 0 to 1 and round again, so that no shader sees a time too large for its precision.
float cycle(const scene::Frame& frame, int periodTicks) {
  return (static_cast<float>(frame.tick % periodTicks) + frame.blend) / static_cast<float>(periodTicks);
}

std::array<vec4, 3> rowsOf(const scene::Fill& fill) {
  return {vec4(fill.ambient, 0), vec4(fill.above, 0), vec4(fill.below, 0)};
}

}  // namespace

float storeScale(const Job& job) {
  return job.shared.capabilities.sceneFormat == gpu::Format::Srgb8 ? 0.25F : 1;
}

FrameBlock frameBlockFor(const Job& job) {
  const scene::Frame& frame = job.frame;
  const scene::Look& look = frame.look;
  const float shadows = job.on(Pass::Shadows) ? 1 : 0;
  const scene::Haze outdoorFog =
      look.outdoorFog.value_or(scene::Haze{look.fog, look.fogDistance, look.fogLimit});
  return {frame.camera.clipFromOffset(),
          {frame.camera.eye, cycle(frame, core::ticks(20)) * core::kTau},
          rowsOf(look.indoors),
          rowsOf(look.outdoors),
          {look.viewerFill, shadows},
          {look.towardKey, shadows},
          {look.key, storeScale(job)},
          {look.rim, 1 / look.noiseSize},
          {look.fog, job.on(Pass::Fog) ? look.fogLimit : 0},
          {look.sky.horizon, look.fogDistance},
          {look.sky.middle, look.sky.stars},
          {look.sky.zenith, cycle(frame, core::ticks(1200))},
          {look.sky.glow, look.glow},
          {look.sky.cloud, outdoorFog.distance},
          {outdoorFog.color, job.on(Pass::Fog) ? outdoorFog.limit : 0},
          sceneryShadowArea(job),
          actorShadowArea(job),
          {frame.clearing.center, frame.clearing.radius}};
}

}  // namespace render
