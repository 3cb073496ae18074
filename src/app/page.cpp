#include "app/page.h"

#include <emscripten/em_js.h>

#include <cstdlib>

// clang-format off
EM_JS(void, sendHud, (const char* name, const char* value), { Module['onHud'](UTF8ToString(name), UTF8ToString(value)); });
EM_JS(void, sendEvent, (const char* event, const char* detail), { Module['onEvent'](UTF8ToString(event), UTF8ToString(detail)); });
EM_JS(void, sendPhoto, (int index, int width, int height), { Module['onPhoto'](index, width, height); });
// In an embedded frame, merely naming localStorage can throw. Past 4 MB, the reader refuses it unread.
EM_JS(char*, readItem, (const char* key), {
  try { return stringToNewUTF8((globalThis['localStorage']['getItem'](UTF8ToString(key)) ?? "").slice(0, 4000001)); } catch (error) { return 0; }
});
EM_JS(bool, writeItem, (const char* key, const char* text), {
  try { globalThis['localStorage']['setItem'](UTF8ToString(key), UTF8ToString(text)); return true; } catch (error) { return false; }
});
// clang-format on

namespace app::page {

void setHud(const char* name, const char* value) { sendHud(name, value); }
void tell(const char* event, const char* detail) { sendEvent(event, detail); }
void takePhoto(int index, glm::ivec2 size) { sendPhoto(index, size.x, size.y); }

core::Result<std::string> LocalStorage::read(const std::string& key) {
  char* const item = readItem(key.c_str());
  if (item == nullptr) return core::Error{"The browser does not let this page use its storage."};
  std::string text = item;
  std::free(item);
  return text;
}

core::Status LocalStorage::write(const std::string& key, const std::string& text) {
  if (!writeItem(key.c_str(), text.c_str()))
    return core::Error{"The browser's storage is full, or refused the save."};
  return core::Done{};
}

}  // namespace app::page
