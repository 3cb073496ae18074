#include <catch2/catch_test_macros.hpp>
#include <memory>

#include "corner/sim/watcher.h"
#include "corner/support.h"
#include "corner/view/cone_picture.h"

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

TEST_CASE("A raccoon is detected exactly where the cone is drawn", "[corner]") {
  const auto frame = std::make_unique<scene::Frame>();
  core::Random random(7);
  Play play;
  const WatcherRules& rules = play.rules.watcher;
  int seen = 0;
  int shadowed = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    // Part of the way through making up its mind: certainty rises if it sees, and falls if not.
    play.state.watcher = {.phase = Watcher::Phase::Notice, .subject = kRaccoon};
    play.state.watcher.certainty = random.between(0.05F, 0.9F);
    play.state.watcher.heading = random.between(-core::kPi, core::kPi);
    const float offAxis = random.between(-0.45F, 0.45F);
    const float distance = random.between(0.5F, rules.range + 1);
    const vec2 point = core::flat(rules.eye) + core::forward(play.state.watcher.heading + offAxis) * distance;
    play.state.raccoon.position = point;

    const float certainty = play.state.watcher.certainty;
    tickWatcher(play);
    const bool detected = play.state.watcher.certainty > certainty;
    frame->reset(content().stage, {}, 0, 1);
    describeCone(*frame, play);
    CAPTURE(trial, point.x, point.y);
    REQUIRE(detected == isDrawn(*frame, point));

    const bool inSector =
        std::abs(offAxis) < rules.narrow && distance > rules.near + 0.1F && distance < rules.range - 0.1F;
    seen += detected ? 1 : 0;
    shadowed += inSector && !detected ? 1 : 0;
  }
  CHECK(seen > 1000);
  CHECK(shadowed > 50);
}

TEST_CASE("The watcher takes 1.2 seconds over a label, narrowing as it goes", "[corner]") {
  Play play;
  play.placeRaccoon({-1.4F, 5.2F});
  play.wait(1.15F);
  CHECK(play.state.watcher.tickets == 0);
  CHECK(play.state.watcher.halfAngle < 0.6F * play.rules.watcher.wide);
  play.wait(0.1F);
  CHECK(play.state.watcher.tickets == 1);
}

TEST_CASE("The mailbox's shadow hides a raccoon from a whole sweep", "[corner]") {
  Play play;
  play.placeRaccoon({-5.8F, 0.8F});
  play.wait(8);
  CHECK(play.state.watcher.tickets == 0);
  Play control;
  control.placeRaccoon({-5.6F, 1.8F});
  control.wait(8);
  CHECK(control.state.watcher.tickets > 0);
}

}  // namespace corner::test
