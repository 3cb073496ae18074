#include "support/games.h"

TEST_CASE("Behind the title, the raccoon keeps its cone on", "[corner]") {
  game::Game& corner = support::loaded("corner");
  corner.start({.attract = true});
  for (int tick = 0; tick < core::ticks(20); ++tick) {
    corner.tick(corner.autoplay());
    if (tick % 120 == 0)
      REQUIRE(corner.report({}, {}).dump().find(R"("wearing":"cone2")") != std::string::npos);
  }
}
