// Every task, solved both ways through a player's commands, at the first attempt.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "corner/sim/names.h"
#include "corner/support.h"
#include "support/sweep.h"

namespace corner::test {
namespace {

// Something that happens on the way to one solution and never on the way to the other, which shows that
// they really are two.
struct Difference {
  std::string_view task;
  int way;
  // Somebody and what they do, or a prop and the place that it gets to.
  std::string_view who;
  std::string_view what;
};

constexpr std::array<Difference, 16> kDifferences{{
    {"bin", 1, "bin", "toppled"},
    {"soak", 1, "walt", "startled"},
    {"delivered", 0, "kit", "deliver"},
    {"queue", 0, "gus", "halt"},
    {"sandwich", 1, "gus", "argue"},
    {"ticket", 1, "hardhat", "loose"},
    {"speed", 1, "cart", "held"},
    {"shop", 1, "kit", "deliver"},
    {"bag", 0, "bag", "held"},
    {"lockout", 1, "crane1", "admire"},
    {"gator-roadwork", 1, "cone3", "on"},
    {"sunset", 0, "ortiz", "raise"},
    {"gator-pool", 1, "darlene", "ticket"},
    {"four-way", 1, "radio", "on"},
    {"beautiful", 1, "ortiz", "shove"},
    {"my-pole", 1, "kit", "deliver"},
}};

bool shows(Play& play, const Difference& difference) {
  if (difference.what == "toppled") return play.prop(difference.who).toppled;
  if (play.propIndex(difference.who) >= 0)
    return nameIn(kPlaceNames, play.prop(difference.who).place) == difference.what;
  return nameIn(kActivityNames, play.person(difference.who).activity) == difference.what;
}

}  // namespace

TEST_CASE("Each task is solved in two different ways", "[corner]") {
  const Difference difference = GENERATE(from_range(kDifferences));
  const int way = GENERATE(0, 1);
  const int seed = GENERATE(range(1, support::sweep(2, 4)));
  CAPTURE(difference.task, way, seed);
  REQUIRE(content().rules.tasks.size() == kDifferences.size());
  const int task = core::indexOf(content().rules.tasks, difference.task);
  Play play(content().rules.tasks.at(task).evening, seed);
  bool shown = false;
  while (play.state.doneAt[task] == kNone && play.pilot.failures() == 0) {
    play.tick(play.pilot.follow(content().playbook.ways[task].at(way)));
    shown = shown || shows(play, difference);
  }
  CHECK(play.state.doneAt[task] != kNone);
  CHECK(shown == (way == difference.way));
}

}  // namespace corner::test
