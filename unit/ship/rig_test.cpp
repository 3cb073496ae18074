#include "ship/view/rig.h"

#include "ship/fixture.h"
#include "ship/sim/player.h"

using namespace ship;

TEST_CASE("The glide to a close-up never passes through a wall", "[ship]") {
  const Rules& rules = testing::rules();
  std::vector<world::Solid> walls = rules.deck.level.solids;
  std::erase_if(walls, [](const world::Solid& solid) { return !solid.opaque; });
  const Show show;
  State state;
  const Moment now{rules, show, state};

  float least = 1;
  int tried = 0;
  for (const vec2 spot : rules.deck.walks.player.cover(0.35F)) {
    for (int index = 0; index < now.fittingCount(); ++index) {
      // A bowl has two close-ups, and anything else has one.
      const Task task = ++tried % 2 == 0 ? Task::Plunge : Task::Reseat;
      state.player = {.position = spot, .fitting = index, .job = {task}};
      if (!inReach(rules, state.player, index)) continue;
      Rig rig;
      rig.settle(now);
      for (int tick = 0; tick < core::ticks(0.5F); ++tick) {
        rig.tick(now);
        if (tick % 2 == 0) continue;
        const vec3 eye = rig.camera(now, 1, {}).eye;
        least = glm::min(least, world::clearance(walls, {0, eye.y, eye.y}, core::flat(eye)));
      }
    }
  }
  // The corners of the near plane are this far from the eye.
  CHECK(least > 0.1F);
}

TEST_CASE("On the stair the eye sinks smoothly, and the gaze follows the treads", "[ship]") {
  testing::QuietShift shift(77);
  const Show show;
  const Moment now{shift.quiet, show, shift.state};
  shift.state.player = {.position = {0.2F, 14.4F}, .heading = core::kPi / 2};
  Rig rig;
  rig.settle(now);
  float height = rig.camera(now, 1, {}).eye.y;
  float speed = 0;
  float harshest = 0;
  float steepest = 0;
  for (int tick = 0; tick < core::ticks(3); ++tick) {
    tickShift(shift.quiet, shift.state, {input::Stick::from({0, 1})});
    rig.tick(now);
    const scene::Camera camera = rig.camera(now, 1, {});
    harshest = glm::max(harshest, std::abs(camera.eye.y - height - speed));
    speed = camera.eye.y - height;
    height = camera.eye.y;
    steepest = glm::min(steepest, camera.target.y - camera.eye.y);
  }
  CHECK(std::abs(height - (kEyeHeight - 3)) < 0.01F);
  CHECK(harshest < 0.02F);
  CHECK(steepest < -0.35F);
}
