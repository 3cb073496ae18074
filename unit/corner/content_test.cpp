#include <catch2/catch_test_macros.hpp>

#include "corner/corner.h"

TEST_CASE("The corner's content loads", "[corner]") {
  const game::Loaded loaded = corner::load(core::readFiles(TC_ASSETS_DIR));
  INFO(loaded.error().message);
  REQUIRE(loaded);
}
