// The functions that the page calls. web/engine.ts is their other side.
#include <emscripten/em_macros.h>

#include "app/calls.h"

namespace {

app::App& theApp() {
  static auto* const instance = new app::App();
  return *instance;
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void tc_add_file(const char* path, const char* text) { theApp().files[path] = text; }

// The answer is valid until the next call.
EMSCRIPTEN_KEEPALIVE const char* tc_call(const char* name, const char* arguments) {
  static std::string answer;
  answer = app::answer(theApp(), name, arguments);
  return answer.c_str();
}

EMSCRIPTEN_KEEPALIVE void tc_frame(double milliseconds) { theApp().frame(milliseconds); }

EMSCRIPTEN_KEEPALIVE void tc_pointer(int phase, int id, float x, float y, bool mouse, double milliseconds) {
  theApp().pointer({static_cast<input::PointerEvent::Phase>(phase), id, {x, y}, mouse, milliseconds});
}

EMSCRIPTEN_KEEPALIVE void tc_button(int button, bool down) {
  theApp().hands.button(static_cast<input::Button>(button), down);
}
}
