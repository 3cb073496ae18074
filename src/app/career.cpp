#include "app/career.h"

namespace app {

game::Progress Career::saved(const std::string& gameId) {
  auto games = keeper_.latest().games;
  tellProblems();
  return games[gameId];
}

game::Progress Career::progress(const std::string& gameId) {
  return saving_ ? saved(gameId) : unsaved_[gameId];
}

void Career::record(const std::string& gameId, const game::Game& game) {
  if (!saving_) return game.record(unsaved_[gameId]);
  keeper_.update([&](game::SaveFile& save) { game.record(save.games[gameId]); });
  tellProblems();
}

std::map<std::string, std::string> Career::settings() { return keeper_.latest().settings; }

void Career::keepSetting(const std::string& name, const std::string& value) {
  if (!saving_) return;
  keeper_.update([&](game::SaveFile& save) { save.settings[name] = value; });
  tellProblems();
}

void Career::tellProblems() {
  for (const std::string& problem : keeper_.takeProblems()) page::tell("problem", problem.c_str());
}

}  // namespace app
