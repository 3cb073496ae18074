#include "input/hands.h"

#include <catch2/catch_test_macros.hpp>

#include "core/random.h"
#include "input/recording.h"

using input::Button;
using Phase = input::PointerEvent::Phase;

TEST_CASE("The left thumb is a stick where it lands, while the right one looks", "[input]") {
  input::Hands hands;
  hands.pointer({Phase::Down, -7, {100, 600}});
  hands.pointer({Phase::Down, 2'000'000'000, {300, 600}});
  CHECK(hands.take().move == vec2(0));
  hands.pointer({Phase::Move, -7, {100, 400}});
  hands.pointer({Phase::Move, 2'000'000'000, {330, 590}});
  const input::Controls controls = hands.take();
  CHECK(glm::distance(controls.move, {0, 1}) < 1e-5F);
  CHECK(controls.drag == vec2(30, -10));
  CHECK(hands.take().drag == vec2(0));

  SECTION("cancelling lets go, and is no tap") {
    hands.pointer({Phase::Cancel, -7, {0, 0}});
    const input::Controls after = hands.take();
    CHECK((after.move == vec2(0) && !after.tap));
  }
  SECTION("rotating the screen lets go") {
    hands.setScreen({844, 390});
    CHECK(hands.take().move == vec2(0));
  }
  SECTION("a toolbar sliding away does not") {
    hands.setScreen({390, 800});
    CHECK(hands.take().move.y > 0.99F);
  }
  SECTION("a walking thumb never becomes a gesture") {
    hands.setMode(input::TouchMode::Hand);
    hands.pointer({Phase::Move, -7, {120, 400}});
    CHECK_FALSE(hands.take().hand);
  }
}

TEST_CASE("What happens wholly between two ticks is seen by one of them", "[input]") {
  input::Hands hands;
  hands.button(Button::Primary, true);
  hands.button(Button::Primary, false);
  hands.pointer({Phase::Down, 1, {50, 60}});
  hands.pointer({Phase::Up, 1, {52, 60}, false, 80});
  const input::Controls first = hands.take();
  const input::Controls second = hands.take();
  CHECK((first.pressed.has(Button::Primary) && first.held.has(Button::Primary) && first.tap == vec2(52, 60)));
  CHECK((second.held.bits == 0 && second.pressed.bits == 0 && !second.tap));
}

TEST_CASE("Strokes stay apart and whole, however they fall between ticks", "[input]") {
  input::Hands hands;
  hands.setMode(input::TouchMode::Hand);
  hands.pointer({Phase::Down, 1, {100, 400}});
  hands.pointer({Phase::Move, 1, {100, 480}});
  CHECK(hands.take().hand == vec2(100, 480));

  // The other thumb lands before the first has lifted, and pulls further than one tick carries.
  hands.pointer({Phase::Down, 2, {300, 400}});
  hands.pointer({Phase::Up, 1, {100, 490}});
  hands.pointer({Phase::Up, 2, {300, 700}});
  CHECK_FALSE(hands.take().hand);
  const input::Controls first = hands.take();
  CHECK((first.handStart == vec2(300, 400) && first.hand == vec2(300, 550)));
  CHECK(hands.take().hand == vec2(300, 700));
  CHECK_FALSE(hands.take().hand);
}

TEST_CASE("A three-finger tap is not also a tap", "[input]") {
  input::Hands hands;
  for (const Phase phase : {Phase::Down, Phase::Up}) {
    for (int id = 0; id < 3; ++id) hands.pointer({phase, id, vec2(100 + 80 * id, 300)});
  }
  CHECK(hands.takeThreeFingerTap());
  CHECK_FALSE(hands.takeThreeFingerTap());
  CHECK_FALSE(hands.take().tap);
}

TEST_CASE("After any run of pointer events, lifting every finger leaves nothing held", "[input]") {
  core::Random random(3);
  for (int trial = 0; trial < 200; ++trial) {
    input::Hands hands;
    for (int event = 0; event < 60; ++event) {
      const auto phase = static_cast<Phase>(random.below(4));
      const int id = random.below(14);
      hands.pointer({phase, id, vec2(random.spread()) * 500.0F});
      if (random.chance(0.1F)) hands.setMode(static_cast<input::TouchMode>(random.below(2)));
      if (random.chance(0.3F)) REQUIRE(glm::length(hands.take().move) <= 1.0001F);
    }
    for (int id = 0; id < 14; ++id) hands.pointer({Phase::Up, id, vec2(0)});
    for (int tick = 0; tick < 12; ++tick) hands.take();  // The longest stroke here takes 11 to play out.
    const input::Controls rest = hands.take();
    REQUIRE((rest.move == vec2(0) && !rest.hand && !hands.thumbStick()));
  }
}

TEST_CASE("A recording reads back as the commands it was given", "[input]") {
  core::Random random(5);
  input::Recording recording;
  std::vector<input::Command> given;
  for (int run = 0; run < 50; ++run) {
    const vec3 axes = random.spread();
    const input::Command command{input::Stick::from(axes),
                                 input::Turn::from(vec2(axes) * 4.0F),
                                 input::Stick::from(-axes),
                                 {static_cast<uint8_t>(run)},
                                 static_cast<uint8_t>(255 - run)};
    given.insert(given.end(), run == 20 ? 70000 : 1 + random.below(4), command);
  }
  for (const input::Command& command : given) recording.add(command);

  const core::Files files{{"runs", recording.toJson().dump()}};
  core::Reader reader(files);
  const input::Recording copy = input::Recording::read(reader.open("runs"));
  std::vector<input::Command> read;
  for (const auto& run : copy.runs()) read.insert(read.end(), run.ticks, run.command);
  CHECK(reader.finish());
  CHECK((read == given));
}
