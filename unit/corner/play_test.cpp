#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "corner/random_player.h"
#include "corner/sim/names.h"
#include "corner/support.h"
#include "support/sweep.h"

namespace corner::test {
namespace {

bool isFree(const Play& play, vec2 point) {
  return world::clearance(play.ground.solids(), kBody, point) > -0.02F && play.ground.isOpen(point);
}

// Each prop is in just the place that whoever has it believes.
void requireNothingLost(const Play& play) {
  const State& state = play.state;
  for (int index = 0; index < state.props.size(); ++index) {
    const Prop& prop = state.props[index];
    CAPTURE(play.rules.props[index].id, prop.position.x, prop.position.y);
    const Person* host = prop.host.asPerson() == kNone ? nullptr : &state.people[prop.host.index];
    REQUIRE((prop.place != Prop::Place::Loose || isFree(play, prop.position)));
    REQUIRE((prop.place == Prop::Place::Carried) == (state.raccoon.carried == index));
    REQUIRE((prop.place == Prop::Place::Worn) == (state.raccoon.worn == index));
    REQUIRE((prop.place != Prop::Place::Ridden || state.raccoon.mount == index));
    REQUIRE((prop.place == Prop::Place::Held) ==
            (host != nullptr && (host->holding == index || host->vehicle == index)));
  }
}

void requireNobodyStuck(const Play& play) {
  const Raccoon& raccoon = play.state.raccoon;
  CAPTURE(nameIn(kModeNames, raccoon.mode), raccoon.position.x, raccoon.position.y);
  REQUIRE((raccoon.mode != Raccoon::Mode::Free || raccoon.onRoof || isFree(play, raccoon.position)));
  REQUIRE((raccoon.holder == kNone || raccoon.modeTicks < core::ticks(30)));
  for (int index = 0; index < play.state.people.size(); ++index) {
    const Person& person = play.state.people[index];
    if (!person.about()) continue;
    CAPTURE(play.rules.cast[index].id, nameIn(kActivityNames, person.activity), person.position.x,
            person.position.y);
    REQUIRE(isFree(play, person.position));
    // Well short of the time at which they would give up.
    const bool led = person.activity == Activity::Follow || person.activity == Activity::Admire;
    REQUIRE(
        (person.activity == Activity::Sleep || led || person.ticks - person.arrivedTicks < core::ticks(40)));
  }
}

}  // namespace

TEST_CASE("Autoplay finishes every evening", "[corner]") {
  const int evening = GENERATE(range(1, kEvenings + 1));
  const int seed = GENERATE(range(1, support::sweep(2, 6)));
  CAPTURE(evening, seed);
  Play play(Start{.evening = evening, .seed = static_cast<uint32_t>(seed)});
  CHECK(play.finishes(300));
  CHECK(play.tasksLeft() == 0);
  CHECK(play.state.snapshots.size() >= 3);
}

TEST_CASE("Doing nothing on the corner gets nothing done, and nobody caught", "[corner]") {
  Play play(GENERATE(range(1, kEvenings + 1)));
  play.wait(support::sweep(40.0F, 600.0F));
  CHECK(play.tasksDone() == 0);
  CHECK(play.state.timesCaught == 0);
}

TEST_CASE("The same seed and commands give the same evening", "[corner]") {
  const auto hashAfter = [](uint32_t seed, uint32_t playerSeed) {
    Play play(kEvenings, seed);
    RandomPlayer player(play, playerSeed);
    for (int tick = 0; tick < 900; ++tick) play.tick(player.next());
    return play.state.hash();
  };
  const uint32_t hash = hashAfter(1, 1);
  CHECK(hash == hashAfter(1, 1));
  CHECK(hash != hashAfter(2, 1));
  CHECK(hash != hashAfter(1, 2));
}

TEST_CASE(
    "After ten minutes of random play nobody is stuck, nothing is lost, and the evening can be finished",
    "[corner]") {
  // The full sweep gives each evening 20 seeds.
  const int run = GENERATE(range(0, support::sweep(2, 20 * kEvenings)));
  const int evening = kEvenings - run * 3 % kEvenings;
  const auto seed = static_cast<uint32_t>(1 + run / kEvenings);
  CAPTURE(evening, seed);
  Play play(Start{.evening = evening, .seed = seed});
  RandomPlayer player(play, seed);
  for (int second = 0; second < 600; second += 3) {
    for (int tick = 0; tick < core::ticks(3); ++tick)
      play.tick(play.won() ? choosing(kStayOut) : player.next());
    CAPTURE(second);
    requireNothingLost(play);
    requireNobodyStuck(play);
  }
  // Whatever luck has ticked off has to be possible again.
  for (int& doneAt : play.state.doneAt) doneAt = kNone;
  play.state.stayedOut = false;
  CHECK(play.finishes(900));
}

}  // namespace corner::test
