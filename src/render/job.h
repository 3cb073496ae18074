// One frame on its way through the passes.
#pragma once

#include "gpu/draw.h"
#include "render/options.h"
#include "render/resources.h"

namespace render {

struct Job {
  const scene::Frame& frame;
  const Options& options;
  // Those that apply and are switched on.
  PassSet passes;
  const visibility::DrawList& list;
  const Poses& poses;
  Shared& shared;
  StageResources& own;
  gpu::Viewport viewport;

  [[nodiscard]] bool on(Pass pass) const { return passes[static_cast<size_t>(pass)]; }

  // One triangle over the whole of the target.
  void cover() const {
    shared.noVertices.bind();
    gpu::drawTriangles(3);
  }
};

}  // namespace render
