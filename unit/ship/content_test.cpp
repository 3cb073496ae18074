#include <catch2/catch_test_macros.hpp>

#include "ship/ship.h"

TEST_CASE("The ship's content loads", "[ship]") {
  const game::Loaded loaded = ship::load(core::readFiles(TC_ASSETS_DIR));
  INFO(loaded.error().message);
  REQUIRE(loaded);
}
