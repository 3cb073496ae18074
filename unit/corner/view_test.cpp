#include "corner/view/view.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <memory>

#include "core/transform.h"
#include "corner/random_player.h"
#include "corner/support.h"
#include "support/sweep.h"

namespace corner::test {
namespace {

constexpr vec2 kPortrait{390, 844};
constexpr vec2 kLandscape{844, 390};

struct Watched : Play {
  std::unique_ptr<View> view = std::make_unique<View>(*this, content().art, content().stage);
  std::unique_ptr<scene::Frame> frame = std::make_unique<scene::Frame>();
  std::unique_ptr<scene::Hud> hud = std::make_unique<scene::Hud>();

  explicit Watched(const Start& start = {}) : Play(start) { view->restart(1, false); }

  void advance(const input::Command& command) {
    tick(command);
    view->tick(command);
  }
  void place(vec2 position) {
    placeRaccoon(position);
    view->settle();
  }
  const scene::Frame& draw(vec2 screen = kPortrait) {
    frame->reset(content().stage, view->camera(1, screen.x / screen.y), state.tick, 1);
    view->describe(*frame, {screen});
    *hud = {};
    view->describeHud(*hud, *frame, {screen});
    return *frame;
  }
  [[nodiscard]] vec3 chest() const {
    return core::lifted(state.raccoon.position, state.raccoon.height + 0.55F);
  }

  // The longer side, in pixels, of the box round the raccoon's own vertices.
  float raccoonSpan(vec2 screen) {
    const scene::Stage& stage = content().stage;
    draw(screen);
    const scene::Range indices = stage.models[frame->actors[0].model].indices;
    core::Box box;
    for (int index = indices.first; index < indices.first + indices.count; index += 7) {
      const scene::Vertex& vertex = stage.vertices[stage.indices[index]];
      const vec3 posed = core::point(frame->bones[vertex.links[0]].transform, vertex.position);
      box.include(vec3(frame->camera.project(posed).value_or(vec2(0)) * screen, 0));
    }
    return glm::max(box.size().x, box.size().y);
  }
  int lampsLit() {
    draw();
    const auto isLit = [&](int light) { return frame->lightColors[light] != vec3(0); };
    return static_cast<int>(std::ranges::count_if(content().art.lamps, isLit));
  }
};

bool isInsideSomething(vec3 eye) {
  return std::ranges::any_of(content().stage.level.solids, [&](const world::Solid& solid) {
    return eye.y > solid.bottom && eye.y < solid.top && world::distanceTo(solid, core::flat(eye)) < 0;
  });
}

bool inFrame(const scene::Camera& camera, vec3 point) {
  const vec2 share = camera.project(point).value_or(vec2(-1));
  return glm::clamp(share, 0.05F, 0.95F) == share;
}

}  // namespace

TEST_CASE_METHOD(Watched, "The corner opens at its widest, with a band of sky", "[corner][view]") {
  const scene::Camera opening = draw(GENERATE(kPortrait, kLandscape)).camera;
  CHECK(std::abs(glm::distance(opening.eye, chest()) - 13.8F) < 0.01F);
  CHECK(opening.rayThrough({0.5F, 0.15F}).y > 0);
  CHECK(opening.rayThrough({0.5F, 0.4F}).y < 0);
}

TEST_CASE("Near things the raccoon spans 56 pixels, whichever way it faces", "[corner][view]") {
  Watched play({.opening = false});
  for (int eighth = 0; eighth < 8; ++eighth) {
    play.place({0.6F, -3.6F});
    for (int tick = 0; tick < 70; ++tick) {
      const vec2 stick = core::forward(core::kTau * static_cast<float>(eighth) / 8);
      play.advance(pushing(tick < 20 ? stick : vec2(0)));
      if (tick != 19 && tick != 69) continue;
      CAPTURE(eighth, tick);
      CHECK(play.raccoonSpan(kPortrait) >= 56);
      CHECK(play.raccoonSpan(kLandscape) >= 56);
    }
  }
}

TEST_CASE("The camera is never inside anything, and clears whatever hides the raccoon", "[corner][view]") {
  std::vector<world::Solid> walls;
  std::ranges::copy_if(
      content().stage.level.solids, std::back_inserter(walls),
      [](const world::Solid& solid) { return glm::max(solid.half.x, solid.half.y) > 1 && solid.top > 2; });
  Watched play({.evening = kEvenings, .opening = false});
  RandomPlayer player(play, 5);
  int hidden = 0;
  for (const vec2 standpoint : play.ground.navigator().cover(support::sweep(6, 2))) {
    play.place(standpoint);
    std::array<int, 2> ticksHidden{};
    for (int tick = 0; tick < 120; ++tick) {
      play.advance(player.next());
      for (int orientation = 0; orientation < 2; ++orientation) {
        const scene::Camera seen = play.view->camera(1, orientation == 0 ? 390.0F / 844 : 844.0F / 390);
        const vec3 raccoon = play.chest();
        CAPTURE(raccoon.x, raccoon.z, seen.eye.x, seen.eye.y, seen.eye.z);
        ticksHidden[orientation] =
            world::sightShare(walls, raccoon, seen.eye) < 1 ? ticksHidden[orientation] + 1 : 0;
        if (isInsideSomething(seen.eye) || !inFrame(seen, raccoon)) FAIL("The camera has lost its way.");
        if (ticksHidden[orientation] != 20) continue;
        ++hidden;
        const scene::Clearing clearing = play.view->orbit().clearing(seen, 1);
        REQUIRE(clearing.radius > 1.5F);
        // Only what is in front of its centre fades, and indoors that is just over a head.
        REQUIRE(glm::dot(clearing.center - raccoon, glm::normalize(seen.eye - raccoon)) < 1.7F);
      }
    }
  }
  CHECK(hidden > 0);
}

TEST_CASE("Each task strikes a lamp, and the newsletter prints three pictures of the evening",
          "[corner][view]") {
  const int evening = GENERATE(range(1, kEvenings + 1, support::sweep(4, 1)));
  CAPTURE(evening);
  Watched play({.evening = evening});
  const int litAtFirst = play.lampsLit();
  while (!play.won() && play.state.tick < core::ticks(400)) {
    if (!play.view->photos().empty()) FAIL("The photographs are out before the newsletter.");
    play.advance(play.pilot.playOn());
    if (play.state.tick % 200 != 0) continue;
    // Whatever did not fit would be left out, and a cone would lie.
    const scene::Frame& frame = play.draw();
    REQUIRE(frame.cones.room() >= 3);
    REQUIRE(!frame.sprites.full());
  }
  REQUIRE(play.won());
  CHECK(play.lampsLit() == litAtFirst + play.tasksDone());

  REQUIRE(play.view->photos().size() == 3);
  for (int index = 0; index < 3; ++index) {
    const scene::Frame& photo = play.view->photos()[index];
    CHECK(photo.tick < play.state.tick);
    CHECK(!isInsideSomething(photo.camera.eye));
    CHECK(!play.hud->find(play.hud->indexed("caption", index)).empty());
  }
  play.restart({.evening = evening});
  play.view->restart(1, false);
  CHECK(play.view->photos().empty());
}

}  // namespace corner::test
