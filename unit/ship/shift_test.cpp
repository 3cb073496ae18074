#include <catch2/generators/catch_generators.hpp>

#include "ship/fixture.h"
#include "ship/sim/autopilot.h"

using namespace ship;
using testing::rules;

namespace {

// Someone leaning on everything, with a change of mind now and then.
struct Monkey {
  core::Random random;
  input::Command command;

  input::Command next() {
    if (!random.chance(0.04F)) return command;
    command.move = input::Stick::from(core::flat(random.spread()) * 2.0F);
    command.look = input::Turn::from(core::flat(random.spread()) * 0.03F);
    command.hand = input::Stick::from(core::flat(random.spread()));
    command.buttons.bits = static_cast<uint8_t>(random.below(16));
    command.target = static_cast<uint8_t>(random.below(40));
    return command;
  }
};

State played(uint32_t seed, Autopilot autopilot) {
  State state = beginShift(rules(), seed);
  while (state.ending == Ending::NotYet) tickShift(rules(), state, autopilot.play(rules(), state));
  return state;
}

}  // namespace

TEST_CASE("Autoplay meets all four faults and wins", "[ship]") {
  const State state = played(GENERATE(1U, 2U, 3U, 4U), Autopilot());
  CHECK(state.ending == Ending::Relieved);
  CHECK(stars(rules().day, state) >= 2);
  for (const int count : state.repairs) CHECK(count > 0);
}

TEST_CASE("Doing nothing loses the vacuum", "[ship]") {
  State state = beginShift(rules(), GENERATE(1U, 2U, 3U));
  while (state.ending == Ending::NotYet) tickShift(rules(), state, {});
  CHECK(state.ending == Ending::Collapsed);
}

TEST_CASE("The same seed and commands give the same hash, and another seed does not", "[ship]") {
  const auto hashOf = [](uint32_t seed) {
    State state = beginShift(rules(), seed);
    Monkey monkey{core::Random(7)};
    for (int tick = 0; tick < core::ticks(30); ++tick) tickShift(rules(), state, monkey.next());
    return state.hash();
  };
  CHECK(hashOf(1) == hashOf(1));
  CHECK(hashOf(1) != hashOf(2));
}

TEST_CASE("Random input never leaves the player outside, in a wall or stuck", "[ship]") {
  const uint32_t seed = GENERATE(1U, 2U, 3U, 4U, 5U, 6U);
  const Deck& deck = rules().deck;
  State state = beginShift(rules(), seed);
  state.player.position =
      deck.walks.player.nearestWalkable(deck.fittings[seed * 3 % deck.fittings.size()].front(1.6F));
  Monkey monkey{core::Random(seed)};
  for (int tick = 0; tick < core::ticks(50); ++tick) {
    tickShift(rules(), state, monkey.next());
    if (tick % 10 != 0) continue;
    REQUIRE(deck.level.cellAt(core::lifted(state.player.position, kEyeHeight)) != world::kNoCell);
    REQUIRE(world::clearance(deck.level.solids, kPlayerBody, state.player.position) > -0.02F);
  }
  Autopilot autopilot;
  const vec2 home = core::flat(deck.start.position);
  for (int tick = 0; tick < core::ticks(20); ++tick) {
    const auto command = autopilot.walkToward(rules(), state, home);
    if (!command) break;
    tickShift(rules(), state, *command);
  }
  CHECK(glm::distance(state.player.position, home) < 0.3F);
}

TEST_CASE("A walk that would clip the doorways is steered through all six", "[ship]") {
  testing::QuietShift shift;
  shift.state.player.heading = GENERATE(-0.3F, 0.3F);
  shift.run(14, {.move = input::Stick::from({0, 1})});
  CHECK(shift.state.player.position.y > 31);
}
