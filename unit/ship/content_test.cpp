#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/transform.h"
#include "ship/fixture.h"
#include "ship/ship.h"

using Catch::Matchers::ContainsSubstring;

namespace {

game::Game& loadedShip() {
  static const game::Loaded loaded = ship::load(support::assets());
  INFO(loaded.error().message);
  REQUIRE(loaded);
  return **loaded;
}

}  // namespace

TEST_CASE("Mistakes in a day or a deck are refused with file, place and cause", "[ship]") {
  struct Mistake {
    std::string file, from, to, place, cause;
  };
  const Mistake mistake = GENERATE(
      Mistake{"ship/days/9.json", "\"iso-b1\"", "\"bowl-b1\"", "schedule[0].at_id", "iso-a1, iso-a2, iso-b1"},
      Mistake{"ship/days/9.json", "\"looseValve\"", "\"gremlin\"", "schedule[0].kind",
              "looseValve, bowlClog"},
      Mistake{"ship/days/9.json", "\"at\": 12,", "\"at\": 999,", "schedule[0].at", "past the end"},
      Mistake{"ship/deck.json", "\"iso-a2\"", "\"iso-a1\"", "branches[0].valves[1]", "listed twice"},
      Mistake{"ship/deck.json", "head-b.queue-", "nowhere-", "branches[1].queue", "no marker \"nowhere-1\""});
  core::Files files = support::assets();
  std::string& text = files[mistake.file];
  text.replace(text.find(mistake.from), mistake.from.size(), mistake.to);
  core::Reader reader(files);
  ship::readRules(reader, ship::testing::rules().deck.level);
  CHECK_THAT(reader.finish().error().message, ContainsSubstring(mistake.file) &&
                                                  ContainsSubstring(mistake.place) &&
                                                  ContainsSubstring(mistake.cause));
}

TEST_CASE("A script's wrong fault is told what is allowed", "[ship]") {
  game::Game& game = loadedShip();
  game.start({});
  CHECK_THAT(game.startFault("gremlin", "iso-b1").error().message, ContainsSubstring("stuckValve, lineClog"));
  CHECK_THAT(game.startFault("lineClog", "iso-b1").error().message, ContainsSubstring("cleanout-a1"));
  CHECK(game.startFault("looseValve", "iso-a1"));
  CHECK_THAT(game.startFault("looseValve", "iso-a1").error().message, ContainsSubstring("already"));
}

TEST_CASE("With more trouble than the HUD can list, the worst is listed first", "[ship]") {
  game::Game& game = loadedShip();
  game.start({});
  for (const char* id : {"iso-a1", "iso-a2", "iso-b1"}) REQUIRE(game.startFault("looseValve", id));
  REQUIRE(game.startFault("stuckValve", "bowl-b4"));
  const auto frame = std::make_unique<scene::Frame>();
  const auto hud = std::make_unique<scene::Hud>();
  frame->reset(game.stage(), game.camera(1, {}), 0, 1);
  game.describeHud(*hud, *frame, {});
  CHECK(hud->find("room0") == "Head B");
}

TEST_CASE("Every frame of the first repairs is finite and has its HUD", "[ship]") {
  game::Game& game = loadedShip();
  game.start({.seed = 1, .chapter = 9});
  const auto frame = std::make_unique<scene::Frame>();
  const auto hud = std::make_unique<scene::Hud>();
  for (int tick = 0; tick < core::ticks(125); ++tick) {
    game.tick(game.autoplay());
    if (tick % 23 != 0) continue;
    frame->reset(game.stage(), game.camera(0.5F, {}), tick, 0.5F);
    game.describe(*frame, {});
    game.describeHud(*hud, *frame, {});
    vec3 sum = frame->camera.eye + frame->camera.target;
    for (const scene::Bone& bone : frame->bones) sum += core::point(bone.transform, vec3(1));
    for (const scene::Sprite& sprite : frame->sprites) sum += sprite.center + sprite.across * sprite.opacity;
    REQUIRE(std::isfinite(sum.x + sum.y + sum.z));
    REQUIRE(game.stage().level.cellAt(frame->camera.eye) != world::kNoCell);
    REQUIRE_FALSE(hud->find("clock").empty());
    hud->flush([](const char*, const char*) {});
  }
}
