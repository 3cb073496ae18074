// A dome around the eye, drawn last of the opaque things and only where none of them is.
#include "render/passes/passes.h"

namespace render {

void drawSky(Job& job) {
  constexpr int kAround = 32;
  constexpr int kRings = 20;
  // It stops at the horizon, so that a hole in the ground still shows, unless the eye has left the level.
  const bool whole = job.list.flood.root() == world::kNoCell;
  gpu::apply({.depth = gpu::State::Depth::Test});
  job.shared.use(Shader::Sky).set(vec4(kAround, kRings, 0, 0));
  job.shared.noVertices.bind();
  gpu::drawTriangles(6 * kAround * (kRings + (whole ? 2 : 1)));
}

}  // namespace render
