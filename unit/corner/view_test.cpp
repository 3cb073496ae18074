#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <memory>

#include "core/transform.h"
#include "corner/support.h"
#include "corner/view/view.h"

namespace corner::test {
namespace {

constexpr vec2 kPortrait{390, 844};
constexpr vec2 kLandscape{844, 390};

struct Watched : Play {
  std::unique_ptr<View> view = std::make_unique<View>(*this, content().art, content().stage.level);
  std::unique_ptr<scene::Frame> frame = std::make_unique<scene::Frame>();

  Watched() { view->restart(1, false); }

  void advance(const input::Command& command) {
    tick(command);
    view->tick(command);
  }
  void place(vec2 position) {
    placeRaccoon(position);
    view->settle();
  }
  [[nodiscard]] scene::Camera camera(vec2 screen) const { return view->camera(1, screen.x / screen.y); }

  // The longer side, in pixels, of the box round the raccoon's own vertices.
  float raccoonSpan(vec2 screen) {
    const scene::Stage& stage = content().stage;
    frame->reset(stage, camera(screen), state.tick, 1);
    view->describe(*frame, {screen});
    const scene::Range indices = stage.models[frame->actors[0].model].indices;
    core::Box box;
    for (int index = indices.first; index < indices.first + indices.count; index += 7) {
      const scene::Vertex& vertex = stage.vertices[stage.indices[index]];
      const vec3 posed = core::point(frame->bones[vertex.links[0]].transform, vertex.position);
      box.include(vec3(*frame->camera.project(posed) * screen, 0));
    }
    return glm::max(box.size().x, box.size().y);
  }
};

}  // namespace

TEST_CASE_METHOD(Watched, "The corner opens at its widest, with a band of sky", "[corner]") {
  const scene::Camera opening = camera(GENERATE(kPortrait, kLandscape));
  const float distance = glm::distance(opening.eye, core::lifted(state.raccoon.position, 0.55F));
  CHECK(std::abs(distance - 13.8F) < 0.01F);
  CHECK(opening.rayThrough({0.5F, 0.15F}).y > 0);
  CHECK(opening.rayThrough({0.5F, 0.4F}).y < 0);
}

TEST_CASE_METHOD(Watched, "Near things the raccoon spans 56 pixels, whichever way it faces", "[corner]") {
  for (int eighth = 0; eighth < 8; ++eighth) {
    place({4, -3.2F});
    for (int tick = 0; tick < 70; ++tick) {
      const vec2 stick = core::forward(core::kTau * static_cast<float>(eighth) / 8);
      advance({.move = input::Stick::from(tick < 20 ? stick : vec2(0))});
      if (tick != 19 && tick != 69) continue;
      CAPTURE(eighth, tick);
      CHECK(raccoonSpan(kPortrait) >= 56);
      CHECK(raccoonSpan(kLandscape) >= 56);
    }
  }
}

TEST_CASE_METHOD(Watched, "The camera is never inside anything, nor behind a building", "[corner]") {
  const auto& solids = content().stage.level.solids;
  std::vector<world::Solid> buildings;
  std::ranges::copy_if(solids, std::back_inserter(buildings), [](const world::Solid& solid) {
    return solid.half.x > 1.5F && solid.half.y > 1.5F && solid.bottom < 1 && solid.top > 3;
  });
  REQUIRE(buildings.size() >= 3);
  RandomPlayer player(5);
  for (const vec2 standpoint : ground.navigator().cover(3)) {
    place(standpoint);
    for (int tick = 0; tick < 90; ++tick) {
      advance(player.next());
      if (tick % 6 != 0) continue;
      const vec3 raccoon = core::lifted(state.raccoon.position, 0.55F);
      for (const vec2 screen : {kPortrait, kLandscape}) {
        const scene::Camera seen = camera(screen);
        const auto holdsEye = [&](const world::Solid& solid) {
          return seen.eye.y > solid.bottom && seen.eye.y < solid.top &&
                 world::distanceTo(solid, core::flat(seen.eye)) < 0;
        };
        const vec2 share = seen.project(raccoon).value_or(vec2(-1));
        CAPTURE(raccoon.x, raccoon.z, seen.eye.x, seen.eye.y, seen.eye.z);
        REQUIRE(glm::distance(seen.eye, raccoon) > 5);
        REQUIRE(std::ranges::none_of(solids, holdsEye));
        REQUIRE(world::sightShare(buildings, raccoon, seen.eye) == 1);
        REQUIRE(glm::clamp(share, 0.05F, 0.95F) == share);
      }
    }
  }
}

}  // namespace corner::test
