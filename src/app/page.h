// What the program says to the page, and asks of it.
#pragma once

#include "game/keeper.h"

namespace app::page {

void setHud(const char* name, const char* value);
// "ready", "failed" or "problem" with its reason, "lost", "restored", or "menu" with "previous", "next" or
// "accept".
void tell(const char* event, const char* detail = "");
// The page copies this many pixels from the bottom left of the canvas, at once.
void takePhoto(int index, glm::ivec2 size);

class LocalStorage final : public game::Storage {
 public:
  core::Result<std::string> read(const std::string& key) override;
  core::Status write(const std::string& key, const std::string& text) override;
};

}  // namespace app::page
