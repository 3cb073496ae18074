// Paw, and the places that the raccoon can and cannot get to.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "corner/sim/doors.h"
#include "corner/support.h"

namespace corner::test {

using Mode = Raccoon::Mode;
using Place = Prop::Place;

TEST_CASE("Paw takes on a tap, drops on the next, and wears or dresses something on a hold", "[corner]") {
  Play play(2);
  play.take("cone2");
  CHECK(play.prop("cone2").place == Place::Carried);
  play.tapPaw();
  CHECK(play.prop("cone2").place == Place::Loose);
  play.holdPaw();
  CHECK(play.prop("cone2").place == Place::Worn);

  play.take("gnome");
  play.placeRaccoon(play.person("walt").position + vec2(0, 1.2F));
  play.holdPaw();
  CHECK(play.person("walt").wearing == play.propIndex("gnome"));
  CHECK(play.prop("cone2").place == Place::Worn);
}

TEST_CASE("A guarded prop cannot be taken while its owner is near", "[corner]") {
  Play play(2);
  play.take("sandwich");
  CHECK(play.state.raccoon.mode == Mode::Tumbling);
  CHECK(play.prop("sandwich").place == Place::Home);
  play.person("gus").position = {5, 1.2F};
  play.take("sandwich");
  CHECK(play.prop("sandwich").place == Place::Carried);
}

TEST_CASE("The flash knocks a bare raccoon off the bin, and not a dressed one", "[corner]") {
  const bool dressed = GENERATE(false, true);
  Play play(1);
  if (dressed) play.wear("box");
  play.placeRaccoon(play.prop("bin").position + vec2(1, 0.2F));
  play.chitter();
  REQUIRE(play.until(3, [&] { return play.state.watchers[0].certainty > 0.1F; }));
  play.tapPaw();
  play.wait(1.6F);
  CHECK(play.state.raccoon.mode == (dressed ? Mode::InBin : Mode::Tumbling));
}

TEST_CASE("A door stops the raccoon going in, and never coming out", "[corner]") {
  const int door = GENERATE(0, 1);
  Play play(3);
  const vec2 middle = play.rules.doors[door].middle();
  play.wear("cone2");
  play.placeRaccoon(middle + vec2(0, 1));
  play.wait(1, pushing({0, -1}));
  CHECK(play.state.raccoon.position.y > middle.y);
  play.placeRaccoon(middle - vec2(0, 1));
  play.wait(1.5F, pushing({0, 1}));
  CHECK(play.state.raccoon.position.y > middle.y + 1);
}

TEST_CASE("A scripted walk ends at a shut gate", "[corner]") {
  Play play(2);
  play.wear("cone2");
  play.placeRaccoon({-6.2F, -9});
  Move move;
  while ((move = play.pilot.walkTo({-6.2F, -13}, 0.2F)) && play.state.tick < core::ticks(10))
    play.tick(*move);
  CHECK_FALSE(move);
  CHECK(play.state.raccoon.position.y > -10.4F);
}

TEST_CASE("Each evening opens more ground", "[corner]") {
  const std::array<vec2, 4> opened{{{-12, 16}, {12, -8}, {2.5F, -10.6F}, {14, 15}}};
  for (int evening = 1; evening <= kEvenings; ++evening) {
    const Play play(evening);
    for (int area = 0; area < 4; ++area) CHECK(play.ground.isOpen(opened[area]) == (evening >= area + 2));
  }
}

TEST_CASE("Neither scampering nor skating on the flat breaks the speed limit", "[corner]") {
  Play play(2);
  if (GENERATE(false, true)) {
    play.leave("skateboard", {-21, 1.6F});
    play.take("skateboard");
    REQUIRE(play.state.raccoon.mode == Mode::Riding);
  } else {
    play.placeRaccoon({-21, 1.6F});
  }
  play.wait(2, pushing({1, 0}));
  CHECK(play.state.signReading == 11);
  CHECK(play.tasksDone() == 0);
}

TEST_CASE("There is a way down from the roof, for the raccoon and for what it drops", "[corner]") {
  Play play(4);
  play.take("cone2");
  play.placeRaccoon(play.prop("bucket").position + vec2(0, 1));
  play.tapPaw();
  raise(play, play.propIndex("bucket"));
  REQUIRE(play.until(6, [&] { return play.state.raccoon.onRoof; }));
  play.wait(1, pushing({1, 0}));
  play.tapPaw();
  CHECK(play.prop("cone2").position.y > play.rules.roof.max.y + 1);
  CHECK(play.until(3, [&] { return play.state.raccoon.height == 0; }, pushing({0, 1})));
  CHECK(play.state.raccoon.position.y > play.rules.roof.max.y + 1);
}

}  // namespace corner::test
