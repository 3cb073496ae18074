#include "app/title_menu.h"

namespace app {

void TitleMenu::read(const Session& session, Career& career) {
  values_.clear();
  for (size_t index = 0; index < kGames && session.game() == nullptr; ++index) {
    const std::string id(kCatalog[index].id);
    const std::vector<game::Chapter> chapters = session.games()[index]->chapters(career.saved(id));
    const game::Chapter* inHand = game::chapterInHand(chapters);
    if (inHand == nullptr) continue;
    values_.emplace_back(id + ".inHand", std::to_string(inHand->number));
    // A newcomer is offered nothing but Play.
    if (std::ranges::count_if(chapters, &game::Chapter::open) < 2) continue;
    for (size_t place = 0; place < chapters.size(); ++place) {
      const game::Chapter& chapter = chapters[place];
      if (!chapter.open) continue;
      const std::string prefix = id + "." + std::to_string(place);
      values_.emplace_back(prefix + ".number", std::to_string(chapter.number));
      values_.emplace_back(prefix + ".name", chapter.name);
      values_.emplace_back(prefix + ".earned", chapter.earned);
      if (&chapter == inHand) values_.emplace_back(prefix + ".current", "true");
    }
  }
}

void TitleMenu::describe(scene::Hud& hud) const {
  for (const auto& [name, value] : values_) hud.text(name, value);
}

}  // namespace app
