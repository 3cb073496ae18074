#include "core/switches.h"

#include <catch2/catch_test_macros.hpp>

TEST_CASE("A switch takes what it declares, and names that when it refuses", "[switches]") {
  core::Switches switches;
  const auto hud = switches.flag("hud", true, "");
  const auto day = switches.choice("day", {"9", "77"}, "");
  const auto seed = switches.integer("seed", 1, -5, 5, "");

  CHECK((switches.set(hud, "false") && !switches.on(hud)));
  CHECK((switches.set(hud, "1") && switches.on(hud)));
  CHECK((switches.set(day, "77") && switches.chosen(day) == "77"));
  CHECK((switches.set(seed, "-5") && switches.value(seed) == -5));

  CHECK(switches.set(hud, "2").error().message == "hud cannot be \"2\". Allowed: 0 or 1.");
  CHECK(switches.set(day, "1").error().message == "day cannot be \"1\". Allowed: 9, 77.");
  for (const char* bad : {"", "6", "1.5", "2x", "true", "99999999999999999999"}) {
    CAPTURE(bad);
    CHECK(switches.set(seed, bad).error().message.ends_with("Allowed: a whole number from -5 to 5."));
  }
  CHECK((switches.on(hud) && switches.chosen(day) == "77" && switches.value(seed) == -5));
  CHECK(switches.find("hug").error().message == "There is no switch \"hug\". Switches: hud, day, seed.");
  CHECK(switches.set(day, std::string(100000, 'x')).error().message.size() < 120);
}
