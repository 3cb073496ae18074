// The evening as it is seen. Everything here is advanced by the tick and read by describe, and none of it
// reaches the rules. It keeps whole frames, so it is too big for the stack.
#pragma once

#include "corner/view/orbit.h"
#include "corner/view/page/album.h"
#include "corner/view/page/overlay.h"
#include "corner/view/place/lamps.h"
#include "corner/view/place/street.h"
#include "corner/view/place/things.h"
#include "corner/view/place/watcher_figure.h"
#include "game/game.h"
#include "scene/particles.h"

namespace corner {

class View {
 public:
  // All three must outlive it.
  View(const Evening& evening, const Art& art, const scene::Stage& stage)
      : evening_(evening), art_(art), stage_(stage), orbit_(stage.level.solids, evening.rules) {}

  void restart(uint32_t seed, bool attract);
  // After the raccoon has been put somewhere else.
  void settle();
  void tick(const input::Command& command);

  [[nodiscard]] scene::Camera camera(float blend, float aspect) const;
  void describe(scene::Frame& frame, const game::Audience& audience) const;
  void describeHud(scene::Hud& hud, const scene::Frame& frame, const game::Audience& audience) const;
  // Empty until the newsletter is out.
  [[nodiscard]] std::span<const scene::Frame> photos() const;
  [[nodiscard]] const Orbit& orbit() const { return orbit_; }

 private:
  void answer(const Event& event);
  [[nodiscard]] Shot shot() const;
  void photograph(int photo);
  // All but the cones, and so all that a watcher would see.
  void describeWorld(scene::Frame& frame, const RaccoonFigure& raccoon, const game::Audience& audience) const;
  [[nodiscard]] Bearers describeCast(scene::Frame& frame, const RaccoonFigure& raccoon) const;

  const Evening& evening_;
  const Art& art_;
  const scene::Stage& stage_;
  Orbit orbit_;
  RaccoonFigure raccoon_;
  Cast cast_;
  std::array<WatcherFigure, kMaxWatchers> watchers_;
  Things things_;
  Street street_;
  Lamps lamps_;
  scene::Particles particles_;
  Overlay overlay_;
  Album album_;

  bool attract_ = false;
  // How much of the daylight has run out, which follows the list.
  core::Spring<float> dusk_;
  // Where the last task paid off.
  vec2 admired_{0};
  int admireTicks_ = 0;
};

}  // namespace corner
