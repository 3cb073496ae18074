// Saves that released builds have written. Each must open, whole, for ever.
#include <catch2/catch_test_macros.hpp>

#include "game/save_file.h"
#include "support/games.h"

namespace {

std::string earnedIn(const std::string& id, const game::Progress& progress) {
  std::vector<std::string> earned;
  for (const game::Chapter& chapter : support::loaded(id).chapters(progress))
    earned.push_back(!chapter.open ? "shut" : chapter.finished ? chapter.earned : "open");
  return core::listNames(earned);
}

}  // namespace

TEST_CASE("A format 1 save of both games, finished, opens whole", "[saves]") {
  const auto text = core::readFile(TC_ASSETS_DIR "/../unit/saves/format-1.json");
  REQUIRE(text);
  auto save = game::SaveFile::parse("format-1.json", *text);
  REQUIRE(save);
  CHECK(save->settings["tier"] == "low");
  CHECK(earnedIn("corner", save->games["corner"]) == "3/3, 4/4, 3/3, 3/3, 3/3");
  CHECK(earnedIn("ship", save->games["ship"]) == "★★★, ★★★, ★★★, ★★☆, ★★★, open");
  CHECK(earnedIn("ship", {}) == "open, shut, shut, shut, shut, shut");

  // Whatever the last day takes from the save makes a difference to it.
  game::Game& ship = support::loaded("ship");
  const auto hashWithout = [&](const std::string& name) {
    game::Setup setup{.chapter = 286, .progress = save->games["ship"]};
    setup.progress.erase(name);
    ship.start(setup);
    return ship.hash();
  };
  const uint32_t whole = hashWithout("");
  for (const char* name : {"upgrade.plunger", "upgrade.coldSeats", "tape.coupling-a2", "shiny.iso-a1",
                           "trophy.mitten", "knitter.stool"}) {
    CAPTURE(name);
    CHECK(hashWithout(name) != whole);
  }
}
