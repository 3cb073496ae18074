#include "gpu/capabilities.h"

#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>

namespace gpu {

Capabilities Capabilities::enable() {
  const auto context = emscripten_webgl_get_current_context();
  Capabilities found;
  // Half floats, although R11F_G11F_B10F is half the size: SwiftShader stores a NaN in that as a plain
  // number, and a fault would then go uncounted.
  if (emscripten_webgl_enable_extension(context, "EXT_color_buffer_float") ||
      emscripten_webgl_enable_extension(context, "EXT_color_buffer_half_float")) {
    found.sceneFormat = Format::HalfFloat;
  }
  GLint alignment = 0;
  glGetIntegerv(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT, &alignment);
  if (alignment > 0) found.uniformAlignment = alignment;
  return found;
}

bool contextLost() { return emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context()); }

}  // namespace gpu
