#include "ship/view/rig.h"

#include "ship/fixture.h"
#include "ship/sim/player.h"

using namespace ship;

TEST_CASE("The glide to a close-up never passes through a wall", "[ship]") {
  const Rules& rules = testing::rules();
  std::vector<world::Solid> walls = rules.deck.level.solids;
  std::erase_if(walls, [](const world::Solid& solid) { return !solid.opaque; });
  constexpr std::array kTaskAt{Task::Tighten, Task::Reseat, Task::Haul, Task::Shut};
  const Show show;
  State state;
  const Moment now{rules, show, state};

  float least = 1;
  for (const vec2 spot : rules.deck.walks.player.cover(0.35F)) {
    for (int index = 0; index < now.fittingCount(); ++index) {
      state.player = {.position = spot,
                      .fitting = index,
                      .job = {kTaskAt[static_cast<size_t>(now.fitting(index).kind) % 4]}};
      if (now.fitting(index).kind > FittingKind::Lever || !inReach(rules, state.player, index)) continue;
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
