// The canvas and everything that dies with its context. `open` is the one path that makes GPU objects
// possible, at start-up and after every restore.
#pragma once

#include <memory>

#include "gpu/readback.h"
#include "panel/panel.h"
#include "render/renderer.h"

namespace app {

struct Measurement {
  core::FrameStats stats;
  int undrawn = 0;
  int nonFinite = 0;
};

class Display {
 public:
  core::Status open(const core::Files& files);
  void close();
  [[nodiscard]] bool isOpen() const { return renderer_ != nullptr; }

  // The canvas gets the device's pixels, up to the tier's cap.
  void fit(vec2 cssSize, vec4 insets, float deviceRatio, float ratioCap);
  void draw(std::span<const scene::Frame> frames, const render::Options& options);
  // In the bottom left corner, at the frame's own aspect. Gives its size.
  glm::ivec2 drawPhoto(const scene::Frame& frame, const render::Options& options);

  // These wait for the GPU, and read whatever is on the canvas.
  [[nodiscard]] std::vector<core::Pixel> read(const gpu::Viewport& area) const;
  [[nodiscard]] std::vector<core::Pixel> readAll() const { return read({.size = pixels()}); }
  // Leaves the picture on the canvas.
  Measurement measure(std::span<const scene::Frame> frames, render::Options options);
  // An estimate from a frame or two ago, when one has arrived. It never waits.
  std::optional<float> sampleLuma();

  // Made when first wanted.
  panel::Panel& panel();
  [[nodiscard]] render::Renderer& renderer() const { return *renderer_; }
  [[nodiscard]] const panel::Screen& screen() const { return screen_; }
  [[nodiscard]] glm::ivec2 pixels() const { return screen_.pixels; }
  // Of the last picture, without the panel.
  [[nodiscard]] int draws() const { return draws_; }
  [[nodiscard]] int triangles() const { return triangles_; }

 private:
  panel::Screen screen_;
  float ratio_ = 1;
  int draws_ = 0;
  int triangles_ = 0;
  std::unique_ptr<render::Renderer> renderer_;
  std::unique_ptr<gpu::Thumbnail> thumbnail_;
  std::unique_ptr<panel::Panel> panel_;
};

}  // namespace app
