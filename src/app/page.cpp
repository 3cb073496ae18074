#include "app/page.h"

#include <emscripten/em_js.h>

// clang-format off
EM_JS(void, sendHud, (const char* name, const char* value), { Module['onHud'](UTF8ToString(name), UTF8ToString(value)); });
EM_JS(void, sendEvent, (const char* event, const char* detail), { Module['onEvent'](UTF8ToString(event), UTF8ToString(detail)); });
// clang-format on

namespace app::page {

void setHud(const char* name, const char* value) { sendHud(name, value); }
void tell(const char* event, const char* detail) { sendEvent(event, detail); }

}  // namespace app::page
