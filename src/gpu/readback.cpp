#include "gpu/readback.h"

#include <GLES3/gl3.h>
#include <webgl/webgl2.h>

namespace gpu {

void readCanvas(const Viewport& area, std::span<core::Pixel> pixels) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glReadPixels(area.origin.x, area.origin.y, area.size.x, area.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
               pixels.data());
  ++tally().blockingReads;
}

Thumbnail::Thumbnail() { buffer_.weigh(sizeof pixels_); }

Thumbnail::~Thumbnail() { glDeleteSync(static_cast<GLsync>(fence_)); }

std::span<const core::Pixel> Thumbnail::exchange(glm::ivec2 canvasSize) {
  auto* const fence = static_cast<GLsync>(fence_);
  if (fence != nullptr && glClientWaitSync(fence, 0, 0) == GL_TIMEOUT_EXPIRED) return {};
  glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.name());
  if (fence != nullptr)
    emscripten_glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, sizeof pixels_, pixels_.data());
  glDeleteSync(fence);

  target_.bind();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
  glBlitFramebuffer(0, 0, canvasSize.x, canvasSize.y, 0, 0, kSide, kSide, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  target_.bind();
  glBufferData(GL_PIXEL_PACK_BUFFER, sizeof pixels_, nullptr, GL_STREAM_READ);
  glReadPixels(0, 0, kSide, kSide, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  fence_ = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
  bindCanvas({.size = canvasSize});
  return {pixels_.data(), fence != nullptr ? pixels_.size() : 0};
}

}  // namespace gpu
