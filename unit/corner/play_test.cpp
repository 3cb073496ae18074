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

// All the ground that the raccoon can get to from the drain, gaps too narrow for a person included.
world::Navigator raccoonGround(const Play& play) {
  world::Level level;
  level.cells.push_back({"", {core::lifted(play.rules.min, 0), core::lifted(play.rules.max, 3)}, true});
  level.solids.assign(play.ground.solids().begin(), play.ground.solids().end());
  return {level, {kBody.radius - 0.1F, kBody.bottom, kBody.top}, 0.2F, play.rules.raccoon.start};
}

void requireNotTrapped(const Raccoon& raccoon, const world::Navigator& ground) {
  CAPTURE(nameIn(kModeNames, raccoon.mode), raccoon.position.x, raccoon.position.y);
  const bool onFoot = raccoon.mode == Raccoon::Mode::Free && !raccoon.onRoof;
  REQUIRE((!onFoot || glm::distance(ground.nearestWalkable(raccoon.position), raccoon.position) < 0.3F));
  REQUIRE((raccoon.holder == kNone || raccoon.modeTicks < core::ticks(30)));
}

// Whoever has been on their way somewhere ever since `earlier` has moved.
void requireNobodyStuck(const Play& play, const State& earlier) {
  constexpr std::array kStandingStill{Activity::Sleep, Activity::Admire, Activity::Wait, Activity::LockedOut};
  for (int index = 0; index < play.state.people.size(); ++index) {
    const Person& person = play.state.people[index];
    if (!person.about()) continue;
    CAPTURE(play.rules.cast[index].id, nameIn(kActivityNames, person.activity), person.position.x,
            person.position.y);
    REQUIRE(world::clearance(play.ground.solids(), kBody, person.position) > -0.02F);
    const bool onTheirWay = person.ticks >= play.state.tick - earlier.tick && person.arrivedTicks == 0 &&
                            std::ranges::count(kStandingStill, person.activity) == 0;
    REQUIRE((!onTheirWay || glm::distance(person.position, earlier.people[index].position) > 0.5F));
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
  const world::Navigator ground = raccoonGround(play);
  State earlier = play.state;
  for (int second = 3; second <= 600; second += 3) {
    for (int tick = 0; tick < core::ticks(3); ++tick)
      play.tick(play.won() ? choosing(kStayOut) : player.next());
    CAPTURE(second);
    requireNothingLost(play);
    requireNotTrapped(play.state.raccoon, ground);
    if (second % 15 != 0) continue;
    requireNobodyStuck(play, earlier);
    earlier = play.state;
  }
  // Whatever luck has ticked off has to be possible again.
  if (play.won()) play.tick(choosing(kStayOut));
  for (int& doneAt : play.state.doneAt) doneAt = kNone;
  for (Prop& prop : play.state.props) prop.toured = {};
  for (Person& person : play.state.people) {
    person.tickets = 0;
    person.label = kNone;
  }
  play.state.raccoon.deliveredTo = kNone;
  play.state.vanHere = false;
  play.state.act = std::min(play.state.act, Act::Play);
  for (Watcher& watcher : play.state.watchers) watcher.phase = Watcher::Phase::Sweep;
  play.state.stayedOut = false;
  CHECK(play.finishes(900));
}

}  // namespace corner::test
