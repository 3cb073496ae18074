#include "platform/canvas.h"

#include <emscripten/em_js.h>
#include <emscripten/html5.h>

#include <array>

// clang-format off
EM_JS_DEPS(canvas, "$GL,$stringToUTF8");
EM_JS(int, coreCount, (), { return navigator['hardwareConcurrency'] || 0; });
EM_JS(float, memoryGb, (), { return navigator['deviceMemory'] || 0; });
EM_JS(void, rendererName, (char* text, int size), {
  const extension = GLctx.getExtension('WEBGL_debug_renderer_info');
  stringToUTF8(GLctx.getParameter(extension ? 0x9246 : 0x1F01) || "", text, size);
});
// A lost context hands out no extensions, so the object is kept from before the loss.
EM_JS(bool, loseThroughExtension, (), {
  Module['contextLoser'] = GLctx.getExtension('WEBGL_lose_context') || Module['contextLoser'];
  if (Module['contextLoser'] && !GLctx.isContextLost()) Module['contextLoser']['loseContext']();
  return !!Module['contextLoser'];
});
EM_JS(void, keepLoseExtension, (), { Module['contextLoser'] = GLctx.getExtension('WEBGL_lose_context'); });
EM_JS(void, restoreThroughExtension, (), {
  if (Module['contextLoser'] && GLctx.isContextLost()) Module['contextLoser']['restoreContext']();
});
// clang-format on

namespace platform {
namespace {

constexpr const char* kCanvas = "#canvas";

std::function<void(bool)>& listener() {
  static std::function<void(bool)> onChange;
  return onChange;
}

bool onContextEvent(int type, const void* /*reserved*/, void* /*user*/) {
  listener()(type == EMSCRIPTEN_EVENT_WEBGLCONTEXTLOST);
  return true;  // Prevents the default, without which no restore ever comes.
}

}  // namespace

core::Status createContext(std::function<void(bool)> onChange) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  // With alpha, a hole in the world would show the page behind it and pass for a dark sky.
  attributes.alpha = false;
  attributes.depth = false;
  attributes.antialias = false;
  attributes.enableExtensionsByDefault = false;
  const auto context = emscripten_webgl_create_context(kCanvas, &attributes);
  if (context == 0) {
    return core::Error{
        "This browser did not provide WebGL2, which the game needs. Try a newer browser, or turn "
        "on hardware acceleration in this one's settings."};
  }
  emscripten_webgl_make_context_current(context);
  keepLoseExtension();
  listener() = std::move(onChange);
  emscripten_set_webglcontextlost_callback(kCanvas, nullptr, false, onContextEvent);
  emscripten_set_webglcontextrestored_callback(kCanvas, nullptr, false, onContextEvent);
  return core::Done{};
}

core::DeviceHints deviceHints() {
  std::array<char, 256> renderer{};
  rendererName(renderer.data(), renderer.size());
  return {coreCount(), memoryGb(), renderer.data()};
}

void setCanvasPixels(glm::ivec2 size) { emscripten_set_canvas_element_size(kCanvas, size.x, size.y); }

core::Status loseContext() {
  if (!loseThroughExtension()) return core::Error{"This browser has no WEBGL_lose_context extension."};
  return core::Done{};
}

void restoreContext() { restoreThroughExtension(); }

}  // namespace platform
