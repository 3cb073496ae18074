// Draws frame descriptions, and knows no game. It lasts as long as one WebGL context: recovery from a loss
// is making another, exactly as at start-up. Steady drawing allocates nothing and makes no GL objects.
#pragma once

#include <memory>

#include "render/job.h"

namespace render {

class Renderer {
 public:
  static core::Result<std::unique_ptr<Renderer>> create(const core::Files& files);
  explicit Renderer(std::vector<gpu::Program> programs) : shared_(std::move(programs)) {}

  // The frame's stage must outlive the renderer.
  void draw(const scene::Frame& frame, const Options& options, const gpu::Viewport& viewport);
  // Frees the GPU's copy of every stage. Whichever is drawn next is sent again.
  void forgetStages() { stages_.clear(); }

  // Of the last frame drawn.
  [[nodiscard]] int samples() const { return shared_.scene.samples(); }

 private:
  StageResources& resourcesFor(const scene::Stage& stage);

  Shared shared_;
  std::vector<StageResources> stages_;
  visibility::DrawList list_;
  Poses poses_;
};

}  // namespace render
