#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/transform.h"
#include "ship/fixture.h"
#include "ship/ship.h"
#include "ship/sim/calls.h"

using Catch::Matchers::ContainsSubstring;

namespace {

struct Mistake {
  std::string file, from, to, place, cause;

  void check(void (*read)(core::Reader&)) const {
    core::Files files = support::assets();
    std::string& text = files["ship/" + file];
    text.replace(text.find(from), from.size(), to);
    core::Reader reader(files);
    read(reader);
    CHECK_THAT(reader.finish().error().message,
               ContainsSubstring("ship/" + file) && ContainsSubstring(place) && ContainsSubstring(cause));
  }
};

game::Game& loadedShip() {
  static const game::Loaded loaded = ship::load(support::assets());
  INFO(loaded.error().message);
  REQUIRE(loaded);
  return **loaded;
}

}  // namespace

TEST_CASE("Mistakes in a day are refused with file, place and cause", "[ship]") {
  const Mistake mistake = GENERATE(
      Mistake{"days/9.json", "\"iso-b1\"", "\"bowl-b1\"", "schedule[0].at_id", "iso-a1, iso-a2, iso-b1"},
      Mistake{"days/9.json", "\"looseValve\"", "\"gremlin\"", "schedule[0].kind", "looseValve, bowlClog"},
      Mistake{"days/9.json", "\"at\": 12,", "\"at\": 999,", "schedule[0].at", "past the end"},
      Mistake{"days/9.json", "\"tankPerFlush\"", "\"tankPerFlash\"", "plant", "tankPerFlash"},
      Mistake{"days/77.json", "\"coupling-b1\"", "\"coupling-z9\"", "schedule[0].at_id", "coupling-main1"},
      Mistake{"days/77.json", "\"chilli\"", "\"curry\"", "twists[0].twist", "chilli, waxing"},
      Mistake{"days/77.json", "\"lasts\": 75", "\"lasts\": 750", "twists[1].lasts", "past the end"},
      Mistake{"days/77.json", "\"snake\", ", "", "offers", "three upgrades"},
      Mistake{"days/154.json", "\"day\": 154", "\"day\": 155", "day", "the file's name"},
      Mistake{"days/286.json", "\"lever-a\"", "\"iso-a1\"", "chase[1].to", "a lever"},
      Mistake{"days/286.json", "\"lodges\": 9", "\"lodges\": 90", "chase", "past the end"},
      Mistake{"days/286.json", "\"at\": 270", "\"at\": 450", "schedule[2].at", "before the hat"},
      Mistake{"rules.json", "\"pumps\": 2", "\"pumps\": 3", "plant.pumps", "deck.json"},
      Mistake{"rules.json", "\"cutOut\": 18", "\"cutOut\": 13", "plant.cutOut", "cutIn"});
  mistake.check([](core::Reader& reader) { ship::readDays(reader, ship::testing::rules().deck); });
}

TEST_CASE("Mistakes in a deck are refused with file, place and cause", "[ship]") {
  const Mistake mistake = GENERATE(
      Mistake{"deck.json", "\"iso-a2\"", "\"iso-a1\"", "branches[0].valves[1]", "listed twice"},
      Mistake{"deck.json", "head-b.queue-", "nowhere-", "branches[1].queue", "no marker \"nowhere-1\""},
      Mistake{"deck.json", "\"drain-a\"", "\"pier\"", "branches[0].drains[0]", "cannot get to \"pier\""},
      Mistake{"deck.json", "\"waxed\": \"passage-4\"", "\"waxed\": \"passage-6\"", "branches[0]",
              "is waxed"});
  mistake.check([](core::Reader& reader) { ship::readRules(reader, ship::testing::rules().deck.level); });
}

TEST_CASE("A room that cannot be walked to is refused", "[ship]") {
  world::Level level = ship::testing::rules().deck.level;
  const vec3 door = level.portals[core::indexOf(level.portals, "door-c")].opening.center();
  level.solids.push_back({.center = core::flat(door), .radius = 0.7F, .top = 2});
  core::Reader reader(support::assets());
  ship::readRules(reader, level);
  CHECK_THAT(reader.finish().error().message, ContainsSubstring("ship/level.json: cells[") &&
                                                  ContainsSubstring("nobody can walk to \"head-c\""));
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
  ship::testing::QuietShift shift;
  for (const char* id : {"iso-a1", "iso-a2", "iso-b1"}) shift.start(ship::FaultKind::LooseValve, id);
  shift.start(ship::FaultKind::StuckValve, "bowl-b4");
  CHECK(ship::troubleCalls(shift.quiet, shift.state)[0].fitting == ship::testing::fitting("bowl-b4"));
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
