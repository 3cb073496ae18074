// The evening as it is seen. Everything here is advanced by the tick and read by describe, and none of it
// reaches the rules.
#pragma once

#include "corner/view/notepad.h"
#include "corner/view/official_figure.h"
#include "corner/view/orbit.h"
#include "corner/view/street.h"
#include "corner/view/things.h"
#include "corner/view/watcher_figure.h"
#include "game/game.h"
#include "scene/particles.h"

namespace corner {

class View {
 public:
  // All three must outlive it.
  View(const Evening& evening, const Art& art, const world::Level& level)
      : evening_(evening), art_(art), orbit_(level.solids) {}

  void restart(uint32_t seed, bool attract);
  // After the raccoon has been put somewhere else.
  void settle();
  void tick(const input::Command& command);

  [[nodiscard]] scene::Camera camera(float blend, float aspect) const;
  void describe(scene::Frame& frame, const game::Audience& audience) const;
  // In view_hud.cpp.
  void describeHud(scene::Hud& hud, const scene::Frame& frame, const game::Audience& audience) const;
  [[nodiscard]] const Orbit& orbit() const { return orbit_; }

 private:
  void answer(const Event& event);
  [[nodiscard]] Shot shot() const;
  [[nodiscard]] float closeness() const;

  const Evening& evening_;
  const Art& art_;
  Orbit orbit_;
  RaccoonFigure raccoon_;
  std::array<OfficialFigure, kMaxOfficials> officials_;
  WatcherFigure watcher_;
  Things things_;
  Street street_;
  Notepad notepad_;
  scene::Particles particles_;

  bool attract_ = false;
  bool hasMoved_ = false;
  std::string_view remark_;
  int remarkTicks_ = 0;
  int ticketTicks_ = 0;
  int admireTicks_ = 0;
};

}  // namespace corner
