// The eight rules, each seen alone.
#include <catch2/catch_test_macros.hpp>

#include "corner/sim/people/people.h"
#include "corner/sim/traffic.h"
#include "corner/support.h"

namespace corner::test {

using Place = Prop::Place;

TEST_CASE("Lost props come back", "[corner]") {
  Play play(2);
  play.leave("flamingo", {14, 9.4F});
  play.leave("skateboard", {20, 1.2F});
  play.leave("visor", {-8, -3});
  play.take("sandwich");
  hand(play, play.propIndex("sandwich"), Place::Away);
  play.placeRaccoon({0, -5});
  CHECK(play.until(20, [&] { return play.person("darlene").wearing != kNone; }));
  CHECK(play.prop("flamingo").place == Place::Loose);
  const auto allHome = [&] {
    return play.prop("flamingo").place == Place::Home && play.prop("skateboard").place == Place::Home &&
           play.prop("sandwich").place == Place::Home;
  };
  CHECK(play.until(130, allHome));
}

TEST_CASE("A summons outranks a chase, and a fright outranks both", "[corner]") {
  Play play(1);
  play.placeRaccoon({-9.4F, -8.2F});
  play.chitter();
  REQUIRE(play.untilDoing("darlene", Activity::Chase, 6));
  play.leave("flamingo", {-2, -5});
  summon(play,
         {core::indexOf(play.rules.labels, "violation"), Thing::prop(play.propIndex("flamingo")), {-2, -5}});
  play.tick({});
  CHECK(play.person("darlene").activity == Activity::Answer);
  play.placeRaccoon(play.rules.raccoon.start);
  startle(play, 0, {0, 0});
  play.wait(1);
  CHECK(play.person("darlene").activity == Activity::Startled);
  CHECK(play.untilDoing("darlene", Activity::Ticket, 12));
}

TEST_CASE("A chase stops dead at the line, and a summons does not", "[corner]") {
  Play play(1);
  play.placeRaccoon({-6.4F, -3});
  play.chitter();
  REQUIRE(play.untilDoing("darlene", Activity::Chase, 12));
  play.placeRaccoon({-6.4F, 2});
  REQUIRE(play.untilDoing("darlene", Activity::Balk, 5));
  CHECK(play.turfOf(play.person("darlene").position) == "lawn");
  CHECK(play.person("darlene").position.y > -0.3F);

  play.placeRaccoon(play.rules.raccoon.start);
  play.leave("flamingo", {-2.4F, 7});
  REQUIRE(play.untilDoing("darlene", Activity::Ticket, 45));
  CHECK(play.turfOf(play.person("darlene").position) == "county");
  CHECK(glm::distance(play.prop("cart").position, play.person("darlene").position) < 4);
  REQUIRE(play.untilDoing("darlene", Activity::Routine, 30));
  CHECK(play.prop("cart").place == Place::Home);
  CHECK(glm::distance(play.prop("flamingo").position,
                      play.rules.addresses[core::indexOf(play.rules.addresses, "garage")].position) < 1);
}

TEST_CASE("Other people's mess goes over the nearest line, and their own goes home", "[corner]") {
  Play play(2);
  play.leave("cone1", {-9.6F, -2.4F});
  REQUIRE(play.until(40, [&] { return play.happened(Event::Kind::Thrown); }));
  CHECK(play.turfOf(play.prop("cone1").position) == "county");
  play.leave("flamingo", {-11.4F, -5.4F});
  CHECK(play.until(40, [&] { return play.prop("flamingo").place == Place::Home; }));
}

TEST_CASE("Two officials at one mess argue for ten seconds, and notice nothing", "[corner]") {
  Play play(1);
  play.leave("cone2", {-4.6F, -3.6F});
  REQUIRE(play.untilDoing("gus", Activity::Argue, 30));
  REQUIRE(play.person("darlene").activity == Activity::Argue);
  const int began = play.state.tick;
  play.wait(2);
  play.placeRaccoon(play.person("darlene").position + core::forward(play.person("darlene").heading) * 0.7F);
  play.chitter();
  play.until(20, [&] { return play.person("darlene").activity != Activity::Argue; });
  CHECK(play.state.tick - began == core::ticks(10));
  CHECK(play.state.timesCaught == 0);
  CHECK(play.untilDoing("gus", Activity::Halt, 5));
}

TEST_CASE("Startled people drop things", "[corner]") {
  Play play(1);
  play.leave("flamingo", {-11.6F, -8.6F});
  REQUIRE(play.untilDoing("darlene", Activity::PutAway, 40));
  play.wait(0.5F);
  play.placeRaccoon(play.person("darlene").position - core::forward(play.person("darlene").heading) * 1.6F);
  play.chitter();
  CHECK(play.person("darlene").activity == Activity::Startled);
  CHECK(play.prop("flamingo").place == Place::Loose);
}

TEST_CASE("Wet people shed their hats, turn the tap off, and come back for them", "[corner]") {
  Play play(1);
  play.placeRaccoon(play.prop("tap").position + vec2(0.8F, 0));
  play.tapPaw();
  play.placeRaccoon(play.rules.raccoon.start);
  play.person("darlene").position = play.rules.sprinkler + vec2(-1, 0);
  play.tick({});
  CHECK(play.prop("visor").place == Place::Loose);
  CHECK(play.until(15, [&] { return play.state.sprayTicks == 0; }));
  CHECK(play.until(15, [&] { return play.person("darlene").wearing == play.propIndex("visor"); }));
}

TEST_CASE("Everyone avoids the alligator, which snaps at whatever runs past its nose", "[corner]") {
  Play play(4);
  const Person& gator = play.person("gator");
  play.person("ortiz").position = gator.position + vec2(0, 1.5F);
  play.wait(1.5F);
  CHECK(play.person("ortiz").activity == Activity::Flee);
  CHECK(glm::distance(play.person("ortiz").position, gator.position) > 3);

  play.placeRaccoon(gator.position + core::forward(gator.heading) * 3.0F);
  play.wait(1.2F, pushing(-core::forward(gator.heading) * 0.4F));
  CHECK(gator.activity == Activity::Sleep);
  play.placeRaccoon(gator.position + core::forward(gator.heading) * 3.0F);
  CHECK(play.until(
      2, [&] { return play.state.raccoon.mode == Raccoon::Mode::Tumbling; },
      pushing(-core::forward(gator.heading))));
}

TEST_CASE("Cars always stop: for a raccoon under their nose, and for a red light", "[corner]") {
  Play play(1);
  const Car& car = play.state.cars[0];
  REQUIRE(play.until(20, [&] { return car.along > -18; }));
  const vec2 spot = carPosition(play.rules, car) + vec2(kCarHalfLength + 1, 0);
  play.placeRaccoon(spot);
  play.wait(1);
  CHECK(car.speed == 0);
  CHECK(play.state.raccoon.position == spot);

  play.placeRaccoon(play.rules.raccoon.start);
  bool waited = false;
  play.until(70, [&] { return waited = play.state.signal == Signal::Red && queueLength(play.state) > 0; });
  CHECK(waited);
}

TEST_CASE("Somebody who watched the dressing is not fooled, and a watcher always is", "[corner]") {
  const auto chasedAfterDressingAt = [](vec2 spot) {
    Play play(1);
    Person& darlene = play.person("darlene");
    play.wait(1);
    play.leave("box", spot);
    play.wear("box");
    play.placeRaccoon(darlene.position + core::forward(darlene.heading) * 0.9F + vec2(1, 0));
    const bool chased = play.until(3, [&] { return priorityOf(darlene.activity) == Priority::Chase; });
    play.placeRaccoon({0, -3.6F});
    play.chitter();
    play.until(5, [&] { return play.happened(Event::Kind::Labelled); });
    CHECK(play.rules.labels.at(play.state.watchers[0].verdict.label).id == "parcel");
    return chased;
  };
  CHECK(chasedAfterDressingAt({-11.6F, -8.6F}));
  CHECK_FALSE(chasedAfterDressingAt({2, -2.4F}));
}

TEST_CASE("A caught raccoon is carried to somebody else's turf", "[corner]") {
  Play play(1);
  play.take("flamingo");
  play.chitter();
  REQUIRE(play.until(20, [&] { return play.state.raccoon.mode == Raccoon::Mode::Held; }));
  CHECK(play.state.raccoon.carried == kNone);
  REQUIRE(play.until(5, [&] { return play.state.raccoon.mode == Raccoon::Mode::Free; }));
  CHECK(play.turfOf(play.state.raccoon.position) == "easement");
}

}  // namespace corner::test
