// The player's way through both games: which chapter comes next, and what is remembered of each.
// A script's runs remember too, from chapter to chapter, but they start from nothing and never touch the
// save.
#pragma once

#include "app/page.h"
#include "game/game.h"

namespace app {

class Career {
 public:
  [[nodiscard]] bool saving() const { return saving_; }
  void setSaving(bool saving) { saving_ = saving; }
  void forgetUnsaved() { unsaved_.clear(); }

  [[nodiscard]] game::Progress saved(const std::string& gameId);
  // Saved or not, as the next run will be.
  [[nodiscard]] game::Progress progress(const std::string& gameId);
  void record(const std::string& gameId, const game::Game& game);

  [[nodiscard]] std::map<std::string, std::string> settings();
  void keepSetting(const std::string& name, const std::string& value);

  // As 20270102, by the player's own calendar.
  uint32_t today = 0;

 private:
  void tellProblems();

  bool saving_ = true;
  page::LocalStorage storage_;
  game::Keeper keeper_{storage_};
  std::map<std::string, game::Progress> unsaved_;
};

}  // namespace app
