#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <memory>

#include "corner/sim/watcher.h"
#include "corner/support.h"
#include "corner/view/place/cone_picture.h"
#include "support/sweep.h"

namespace corner::test {
namespace {

// Judged from the frame's own triangles, in double precision.
bool isDrawn(const scene::Frame& frame, vec2 point) {
  for (int first = 0; first < frame.cones.size(); first += 3) {
    int left = 0;
    int right = 0;
    for (int corner = 0; corner < 3; ++corner) {
      const vec3 from = frame.cones[first + corner].position;
      const vec3 to = frame.cones[first + (corner + 1) % 3].position;
      if (from.y != kFanHeight) break;
      const double side = (double{to.x} - from.x) * (double{point.y} - from.z) -
                          (double{to.z} - from.z) * (double{point.x} - from.x);
      left += side > 0 ? 1 : 0;
      right += side < 0 ? 1 : 0;
    }
    if (left == 3 || right == 3) return true;
  }
  return false;
}

}  // namespace

TEST_CASE("A raccoon is detected exactly where a cone is drawn", "[corner]") {
  const int index = GENERATE(range(0, kMaxWatchers));
  const auto frame = std::make_unique<scene::Frame>();
  core::Random random(7);
  Play play(kEvenings);
  const WatcherRules& rules = play.rules.watchers[index];
  Watcher& watcher = play.state.watchers[index];
  const int trials = support::sweep(1500, 40000);
  int seen = 0;
  int shadowed = 0;
  for (int trial = 0; trial < trials; ++trial) {
    // Part of the way through making up its mind: certainty rises if it sees, and falls if not.
    for (Watcher& other : play.state.watchers) other = {.phase = Watcher::Phase::Announce};
    watcher = {.phase = Watcher::Phase::Notice, .subject = Thing::raccoon()};
    watcher.certainty = random.between(0.05F, 0.9F);
    watcher.heading = random.between(-core::kPi, core::kPi);
    const float offAxis = random.between(-0.45F, 0.45F);
    const float distance = random.between(0.5F, rules.range + 1);
    const vec2 point = core::flat(rules.eye) + core::forward(watcher.heading + offAxis) * distance;
    play.state.raccoon.position = point;

    const float certainty = watcher.certainty;
    tickWatchers(play);
    const bool detected = watcher.certainty > certainty;
    frame->reset(content().stage, {}, 0, 1);
    describeCone(*frame, play, index);
    CAPTURE(index, trial, point.x, point.y);
    REQUIRE(detected == isDrawn(*frame, point));

    const bool inSector =
        std::abs(offAxis) < rules.narrow && distance > rules.near + 0.1F && distance < rules.range - 0.1F;
    seen += detected ? 1 : 0;
    shadowed += inSector && !detected ? 1 : 0;
  }
  CHECK(seen > trials / 5);
  CHECK(shadowed > 0);
}

TEST_CASE("A watcher takes 1.2 seconds over a label, narrowing as it goes", "[corner]") {
  Play play(1);
  const Watcher& watcher = play.state.watchers[0];
  play.placeRaccoon({-1.4F, 5.2F});
  play.wait(1.15F);
  CHECK(watcher.tickets == 0);
  CHECK(watcher.halfAngle < 0.6F * play.rules.watchers[0].wide);
  play.wait(0.1F);
  CHECK(watcher.tickets == 1);
}

TEST_CASE("The mailbox's shadow hides a raccoon from a whole sweep", "[corner]") {
  const auto ticketsAt = [](vec2 spot) {
    Play play(1);
    play.placeRaccoon(spot);
    play.wait(8);
    return play.state.watchers[0].tickets;
  };
  CHECK(ticketsAt({-5.8F, 0.8F}) == 0);
  CHECK(ticketsAt({-5.6F, 1.8F}) > 0);
}

TEST_CASE("One watcher becomes five", "[corner]") {
  for (int evening = 1; evening <= kEvenings; ++evening)
    CHECK(Play(evening).state.watchers.size() == evening);
}

}  // namespace corner::test
