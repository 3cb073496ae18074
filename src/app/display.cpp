#include "app/display.h"

#include "app/session.h"
#include "platform/canvas.h"

namespace app {
namespace {

// Past this many pixels, as on a large desktop monitor, the canvas is stretched instead.
constexpr float kMaxPixels = 2560.0F * 1440;
// WebGL2 promises textures of only 2,048, but every GPU that runs it manages this.
constexpr float kMaxSide = 4096;
constexpr float kMaxPhotoSide = 720;

}  // namespace

core::Status Display::open(const core::Files& files) {
  close();
  auto renderer = render::Renderer::create(files);
  if (!renderer) return renderer.error();
  renderer_ = std::move(*renderer);
  return core::Done{};
}

void Display::close() {
  panel_.reset();
  thumbnail_.reset();
  renderer_.reset();
}

void Display::fit(vec2 cssSize, vec4 insets, float deviceRatio, float ratioCap) {
  screen_.size = glm::max(cssSize, 1.0F);
  screen_.insets = insets;
  const vec2 size = screen_.size;
  ratio_ = std::min({deviceRatio, ratioCap, std::sqrt(kMaxPixels / (size.x * size.y)),
                     kMaxSide / glm::max(size.x, size.y)});
  const vec2 wanted = glm::max(glm::round(size * ratio_), 1.0F);
  if (wanted == screen_.pixels) return;
  screen_.pixels = wanted;
  platform::setCanvasPixels(wanted);
}

void Display::draw(std::span<const scene::Frame> frames, const render::Options& options) {
  const gpu::Tally before = gpu::tally();
  const int axis = splitAxis(screen_.size);
  const int count = static_cast<int>(frames.size());
  for (int index = 0; index < count; ++index) {
    // Equal sizes, overlapping by a pixel if need be, let the scenes share their targets.
    gpu::Viewport viewport{.size = pixels()};
    viewport.size[axis] = (pixels()[axis] + count - 1) / count;
    const int place = axis == 1 ? count - 1 - index : index;
    viewport.origin[axis] = place * pixels()[axis] / count;
    renderer_->draw(frames[index], options, viewport);
  }
  draws_ = gpu::tally().draws - before.draws;
  triangles_ = gpu::tally().triangles - before.triangles;
}

glm::ivec2 Display::drawPhoto(const scene::Frame& frame, const render::Options& options) {
  const vec2 shape(frame.camera.aspect, 1);
  const vec2 fits = glm::min(vec2(pixels()), kMaxPhotoSide) / shape;
  const glm::ivec2 size = glm::max(shape * glm::min(fits.x, fits.y), 1.0F);
  renderer_->draw(frame, options, {.size = size});
  return size;
}

std::vector<core::Pixel> Display::read(const gpu::Viewport& area) const {
  const gpu::Viewport within{area.origin, glm::min(area.size, pixels() - area.origin)};
  std::vector<core::Pixel> pixels(static_cast<size_t>(within.size.x) * within.size.y);
  gpu::readCanvas(within, pixels);
  return pixels;
}

Measurement Display::measure(std::span<const scene::Frame> frames, render::Options options) {
  Measurement result;
  options.census = true;
  draw(frames, options);
  for (const core::Pixel marks : readAll()) {
    result.undrawn += marks.r != 0 ? 1 : 0;
    result.nonFinite += marks.g != 0 ? 1 : 0;
  }
  options.census = false;
  draw(frames, options);
  result.stats = core::measure(readAll());
  return result;
}

std::optional<float> Display::sampleLuma() {
  if (!thumbnail_) thumbnail_ = std::make_unique<gpu::Thumbnail>();
  const auto sample = thumbnail_->exchange(pixels());
  if (sample.empty()) return std::nullopt;
  return core::measure(sample).luma;
}

panel::Panel& Display::panel() {
  if (panel_ && panel_->pixelRatio() != ratio_) panel_.reset();
  if (!panel_) panel_ = std::make_unique<panel::Panel>(ratio_);
  return *panel_;
}

}  // namespace app
