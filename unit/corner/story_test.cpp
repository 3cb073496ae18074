// The first minute, hints, the newsletter, the ending, and what is saved.
#include <catch2/catch_test_macros.hpp>

#include "corner/progress.h"
#include "corner/support.h"

namespace corner::test {
namespace {

game::Progress having(std::initializer_list<std::string_view> tasks) {
  game::Progress progress;
  for (const std::string_view task : tasks) progress.set("task." + std::string(task), 1);
  return progress;
}

Start resuming(const game::Progress& progress, int evening) {
  return startFrom(progress, content().rules, evening, 1);
}

}  // namespace

TEST_CASE("The first minute plays out for somebody who only walks forward and holds Paw", "[corner]") {
  Play play;
  REQUIRE(play.until(3, [&] { return play.state.act == Act::Charge; }, pushing({0, -0.8F})));
  REQUIRE(play.until(8, [&] { return play.state.act == Act::Quarrel; }));
  CHECK(play.turfOf(play.prop("cart").position) == "lawn");
  REQUIRE(play.until(12, [&] { return play.state.act == Act::Dress; }));
  play.holdPaw();
  REQUIRE(play.untilDoing("gus", Activity::Halt, 10));
  CHECK(play.until(10, [&] { return play.state.act == Act::Play; }));
  CHECK(play.state.timesCaught == 0);
}

TEST_CASE("The first minute waits for a player who has not moved, and gives way to one who leaves",
          "[corner]") {
  Play play;
  play.wait(40);
  CHECK(play.state.act == Act::Crust);
  CHECK(play.until(5, [&] { return play.state.act == Act::Play; }, pushing({-1, 0})));
}

TEST_CASE("The lizard comes after a minute without progress, and a task can be asked about", "[corner]") {
  Play play(1);
  const Guide& guide = play.state.guide;
  play.wait(59);
  CHECK(guide.task == kNone);
  play.wait(2);
  CHECK(guide.task == play.taskIndex("bin"));
  CHECK(glm::distance(guide.lizard, play.prop("bin").position) < 1.5F);

  play.tick(choosing(kFirstHint + play.taskIndex("delivered")));
  CHECK(guide.prop == play.propIndex("box"));
  play.tick(choosing(kFirstHint + play.taskIndex("delivered")));
  CHECK(guide.prop == play.propIndex("trolley"));
  play.tick(choosing(kFirstHint + play.taskIndex("sunset")));
  play.tick(choosing(255));
  CHECK(guide.prop == play.propIndex("trolley"));
}

TEST_CASE("All but one task opens the next evening, and the last evening needs them all", "[corner]") {
  Play early(resuming(having({"bin"}), 1));
  CHECK(early.state.act == Act::Play);
  early.tick(choosing(kCallItANight));
  CHECK_FALSE(early.won());

  Play play(resuming(having({"bin", "soak"}), 1));
  play.tick(choosing(kCallItANight));
  CHECK(play.won());
  play.tick(choosing(kStayOut));
  CHECK_FALSE(play.won());
  CHECK(play.finishes(120));
  play.tick(choosing(kNextEvening));
  CHECK(play.state.wantsNextEvening);

  CHECK_FALSE(Play(resuming(having({"four-way", "beautiful"}), kEvenings)).mayLeave());
  const auto chapters = chaptersOf(having({"bin", "soak", "queue", "nonsense"}), content().rules);
  CHECK((chapters[0].finished && chapters[1].open && !chapters[1].finished && !chapters[2].open));
  CHECK(chapters[0].earned == "2/3");
}

TEST_CASE("A finished task is never lost, even when its evening is played afresh", "[corner]") {
  game::Progress progress = having({"bin", "soak", "delivered"});
  const game::Progress before = progress;
  const Play again(resuming(progress, 1));
  CHECK(again.tasksDone() == 0);
  CHECK(again.state.act == Act::Crust);
  recordIn(progress, again);
  CHECK(progress == before);

  Play next(resuming(progress, 2));
  while (checkpointsOf(next) == 0 && next.state.tick < core::ticks(120)) next.tick(next.pilot.playOn());
  recordIn(progress, next);
  CHECK(progress == having({"bin", "soak", "delivered", "queue"}));
}

TEST_CASE("The ending is still owed to a player who left before it", "[corner]") {
  game::Progress progress = having({"four-way", "beautiful", "my-pole"});
  Play play(resuming(progress, kEvenings));
  REQUIRE(play.until(30, [&] { return play.state.act == Act::Claims; }));
  for (const std::string_view id : {"darlene", "gus", "kit", "ortiz"}) {
    CHECK(play.person(id).activity == Activity::Claim);
    CHECK(glm::length(play.person(id).position) < 3);
  }
  REQUIRE(play.until(20, [&] { return play.state.act == Act::Spotlight; }));
  play.wait(1);
  for (const Watcher& watcher : play.state.watchers) CHECK(watcher.phase == Watcher::Phase::Spotlight);
  CHECK(play.until(20, [&] { return play.won(); }));
  recordIn(progress, play);
  CHECK(Play(resuming(progress, kEvenings)).tasksLeft() == 3);
}

TEST_CASE("The newsletter has a picture of every task, and no story twice", "[corner]") {
  Play play(2);
  REQUIRE(play.finishes(300));
  const auto& kept = play.state.snapshots;
  CHECK(std::ranges::count(kept, Snapshot::Story::Task, &Snapshot::story) == 4);
  for (const Snapshot& one : kept) {
    CHECK(std::ranges::count_if(kept, [&](const Snapshot& other) {
            return other.story == one.story && other.which == one.which;
          }) == 1);
  }
}

}  // namespace corner::test
