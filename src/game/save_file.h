// All that is kept between visits, and its text. Every released format must open for ever: docs/saves.md.
#pragma once

#include "game/progress.h"

namespace game {

struct SaveFile {
  static constexpr int kFormat = 1;

  // By game. Names that this build does not know are carried along untouched.
  std::map<std::string, Progress> games;
  // Switches that the player has chosen, as a URL would give them.
  std::map<std::string, std::string> settings;

  // `name` is for the error, which says what is damaged, or that the format is newer than this build.
  static core::Result<SaveFile> parse(const std::string& name, const std::string& text);
  [[nodiscard]] std::string text() const;
  bool operator==(const SaveFile&) const = default;
};

}  // namespace game
