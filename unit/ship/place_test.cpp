#include "ship/fixture.h"
#include "ship/sim/player.h"

namespace ship {
namespace {

using testing::rules;

float secondsToWalk(const world::Navigator& ways, vec2 from, vec2 to) {
  const world::Level& level = rules().deck.level;
  float metres = 0;
  vec2 at = ways.nearestWalkable(from);
  for (const vec2 corner : ways.plan(at, to)) {
    metres += glm::distance(level.above(at, 0), level.above(corner, 0));
    at = corner;
  }
  REQUIRE(glm::distance(at, to) < 1);
  return metres / kWalkingSpeed;
}

TEST_CASE("no fitting is more than 12 seconds from another, even round the waxing", "[ship][place]") {
  const Deck& deck = rules().deck;
  // The farthest corners of the ship.
  constexpr std::array kEnds{"elbow-b", "bowl-b1", "bowl-a4", "bowl-c1", "pump-1", "tank-valve"};
  for (const world::Navigator* ways : {&deck.walks.player, &deck.detours.player}) {
    for (size_t from = 0; from < kEnds.size(); ++from) {
      for (size_t to = 0; to < from; ++to) {
        const auto standing = [&](size_t end) {
          const Fitting& fitting = deck.fittings[testing::fitting(kEnds[end])];
          return fitting.front(fitting.kind == FittingKind::Bowl ? 2 : 1);
        };
        INFO(kEnds[from] << " to " << kEnds[to]);
        CHECK(secondsToWalk(*ways, standing(from), standing(to)) <= 12);
      }
    }
  }
}

}  // namespace
}  // namespace ship
