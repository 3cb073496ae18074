// What is being played: one game, or on the title screen all of them at once. It chooses each tick's
// command, keeps the recording, and holds the latest frame descriptions. It touches no GL.
#pragma once

#include "app/career.h"
#include "app/catalog.h"
#include "app/settings.h"
#include "input/recording.h"

namespace app {

class Session {
 public:
  // A game is loaded when it is first needed, and then kept, but never beside the hub, which may fill the
  // heap.
  core::Status start(const core::Files& files, const Settings& settings, Career& career);
  // Whether the game has something new to keep since this was last asked.
  bool reachedCheckpoint();
  void tick(const input::Controls& controls, bool autoplay);
  void describe(float blend, const game::Audience& audience);

  // Null on the title screen.
  [[nodiscard]] game::Game* game() const { return playing_.size() == 1 ? playing_[0] : nullptr; }
  [[nodiscard]] std::span<game::Game* const> games() const { return playing_; }
  // One for each game.
  [[nodiscard]] std::span<const scene::Frame> frames() const { return {frames_.data(), games().size()}; }
  [[nodiscard]] int ticks() const { return ticks_; }
  [[nodiscard]] const game::Setup& setup() const { return setup_; }

  input::Recording recording;
  std::optional<scene::View> fixedView;
  std::optional<vec3> walkGoal;

 private:
  core::Status load(const core::Files& files, size_t index, int hubLights);
  [[nodiscard]] scene::Camera cameraOn(const game::Game& game, float blend,
                                       const game::Audience& audience) const;
  input::Command nextCommand(const input::Controls& controls, bool autoplay);

  std::array<std::unique_ptr<game::Game>, kCatalog.size()> loaded_;
  core::FixedVector<game::Game*, kGames> playing_;
  std::array<scene::Frame, kGames> frames_;
  game::Setup setup_;
  int ticks_ = 0;
  int checkpoints_ = 0;
  int hubLights_ = 0;
};

// The title screen's scenes share the screen: stacked when it is upright, and side by side when it is wide.
inline int splitAxis(vec2 screen) { return screen.y >= screen.x ? 1 : 0; }

}  // namespace app
