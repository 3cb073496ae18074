#include "game/keeper.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/random.h"

using Catch::Matchers::ContainsSubstring;

namespace {

const std::string kKey = "trouble-call.save";

struct Shelf final : game::Storage {
  std::map<std::string, std::string> items;
  bool blocked = false;
  bool full = false;

  core::Result<std::string> read(const std::string& key) override {
    if (blocked) return core::Error{"Blocked."};
    return items.contains(key) ? items[key] : "";
  }
  core::Status write(const std::string& key, const std::string& text) override {
    if (blocked || full) return core::Error{"Full."};
    items[key] = text;
    return core::Done{};
  }
};

void earn(game::Keeper& keeper, const std::string& name, int value) {
  keeper.update([&](game::SaveFile& save) { save.games["ship"].raise(name, value); });
}

int earned(game::Keeper& keeper, const std::string& name) {
  auto games = keeper.latest().games;
  return games["ship"].get(name);
}

int stored(Shelf& shelf, const std::string& name) {
  game::Keeper fresh(shelf);
  return earned(fresh, name);
}

}  // namespace

TEST_CASE("Tabs that save in any order lose nothing that either earned", "[saves]") {
  core::Random random(7);
  Shelf shelf;
  std::array tabs{game::Keeper(shelf), game::Keeper(shelf), game::Keeper(shelf)};
  std::map<std::string, int> best;
  for (int turn = 0; turn < 200; ++turn) {
    const std::string name = "stars." + std::to_string(random.below(5));
    const int stars = random.below(100);
    earn(tabs[random.below(3)], name, stars);
    best[name] = std::max(best[name], stars);
    for (const auto& [each, value] : best) REQUIRE(stored(shelf, each) == value);
  }
  for (game::Keeper& tab : tabs) CHECK(tab.takeProblems().empty());
}

TEST_CASE("Blocked or full storage is reported once, and catches up when it can", "[saves]") {
  for (bool Shelf::* fault : {&Shelf::blocked, &Shelf::full}) {
    Shelf shelf;
    game::Keeper keeper(shelf);
    earn(keeper, "stars.9", 1);
    shelf.*fault = true;
    earn(keeper, "stars.77", 2);
    earn(keeper, "stars.154", 3);
    CHECK(earned(keeper, "stars.77") == 2);
    const auto problems = keeper.takeProblems();
    REQUIRE(problems.size() == 1);
    CHECK_THAT(problems[0], ContainsSubstring("not being kept"));

    shelf.*fault = false;
    earn(keeper, "stars.231", 1);
    CHECK(stored(shelf, "stars.9") == 1);
    CHECK(stored(shelf, "stars.77") == 2);
    CHECK(keeper.takeProblems().empty());
  }
}

TEST_CASE("A save that cannot be opened is named and left alone, and progress is kept beside it", "[saves]") {
  for (const auto& [text, cause] : std::map<std::string, std::string>{
           {R"({"format": 1, "games": {"ship": {"sta)", "parse error"},
           {R"({"format": 2, "worlds": []})", "newer version"},
           {R"({"format": 1, "games": {"ship": {"stars.9": "three"}}})", "games.ship.stars.9"},
           {R"({"format": 1, "gaems": {}})", "gaems"},
           {"null", "expected an object"}}) {
    Shelf shelf;
    shelf.items[kKey] = text;
    game::Keeper keeper(shelf);
    earn(keeper, "stars.9", 2);
    const auto problems = keeper.takeProblems();
    REQUIRE(problems.size() == 1);
    CHECK_THAT(problems[0], ContainsSubstring(cause));
    CHECK(shelf.items[kKey] == text);
    CHECK(stored(shelf, "stars.9") == 2);
  }
}

TEST_CASE("Names from another version survive a save, and any damage is either read whole or refused",
          "[saves]") {
  Shelf shelf;
  const std::string text =
      R"({"format":1,"games":{"kite":{"wind":-4},"ship":{"stars.9":1}},"settings":{"volume":"0.5"}})";
  shelf.items[kKey] = text;
  game::Keeper keeper(shelf);
  earn(keeper, "stars.9", 3);
  CHECK(shelf.items[kKey] == std::string(text).replace(text.find(":1}}"), 2, ":3"));

  core::Random random(8);
  int refused = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    std::string damaged = text;
    const int at = random.below(static_cast<int>(text.size()));
    damaged[at] = static_cast<char>(random.below(256));
    const auto save = game::SaveFile::parse("save", damaged);
    refused += save ? 0 : 1;
    if (save) REQUIRE(*game::SaveFile::parse("again", save->text()) == *save);
  }
  CHECK(refused > 1000);
}

TEST_CASE("Play goes on from the first unfinished chapter, or the last open one", "[saves]") {
  std::vector<game::Chapter> chapters{{.number = 1, .open = true, .finished = true},
                                      {.number = 2, .open = true},
                                      {.number = 3, .open = true},
                                      {.number = 4}};
  CHECK(game::chapterInHand(chapters)->number == 2);
  chapters[1].finished = chapters[2].finished = true;
  CHECK(game::chapterInHand(chapters)->number == 3);
}
