// What the app asks of a game. One object holds a game's content for the life of the page; `start` begins
// a run. From then on nothing allocates, except to answer a script.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/files.h"
#include "core/json_value.h"
#include "core/result.h"
#include "game/progress.h"
#include "input/controls.h"
#include "scene/frame.h"
#include "scene/hud.h"

namespace game {

enum class Outcome : uint8_t { Playing, Won, Lost };

struct Setup {
  uint32_t seed = 1;
  // The day or the evening.
  int chapter = 0;
  // On the title screen: something charming, from a camera of the game's choosing, that never ends.
  bool attract = false;
  Progress progress;
};

// What a view may know about whoever is watching. None of it reaches the rules.
struct Audience {
  vec2 screen{390, 844};
  input::Device device = input::Device::Touch;
  float particleShare = 1;
  bool reducedMotion = false;
};

class Game {
 public:
  virtual ~Game() = default;

  [[nodiscard]] virtual const scene::Stage& stage() const = 0;
  virtual void start(const Setup& setup) = 0;

  // Each tick takes one command, from one of these three. A tap means what it hits through `shown`.
  virtual input::Command commandFor(const input::Controls& controls, const scene::Camera& shown) = 0;
  virtual input::Command autoplay() = 0;
  // Nothing once the player is there.
  virtual std::optional<input::Command> commandToward(vec3 position) = 0;
  // Advances the rules, then the view.
  virtual void tick(const input::Command& command) = 0;

  // `blend` runs from 0, the tick before, to 1, this one.
  [[nodiscard]] virtual scene::Camera camera(float blend, const Audience& audience) const = 0;
  // The frame arrives reset, with its camera (which a script may have fixed elsewhere) and its blend.
  virtual void describe(scene::Frame& frame, const Audience& audience) const = 0;
  virtual void describeHud(scene::Hud& hud, const scene::Frame& frame, const Audience& audience) const = 0;
  [[nodiscard]] virtual input::TouchMode touchMode() const { return input::TouchMode::Walk; }

  // Frames kept from earlier in this run, for the page's `<canvas data-photo="N">`. Each is drawn once, when
  // this list stops being empty, at its camera's aspect.
  [[nodiscard]] virtual std::span<const scene::Frame> photos() const { return {}; }

  // In order, for the title screen.
  [[nodiscard]] virtual std::vector<Chapter> chapters(const Progress& /*progress*/) const { return {}; }
  // Each time that this count changes during a run, `record` is called and the progress is saved.
  [[nodiscard]] virtual int checkpoints() const { return 0; }
  // Adds this run's achievements to `progress`, which another tab may have advanced. It may allocate.
  virtual void record(Progress& /*progress*/) const {}
  // The chapter that the player has asked to go on to. The app starts it after this tick.
  [[nodiscard]] virtual std::optional<int> nextChapter() const { return std::nullopt; }

  // Of the rules' state alone.
  [[nodiscard]] virtual uint32_t hash() const = 0;
  [[nodiscard]] virtual Outcome outcome() const = 0;
  [[nodiscard]] virtual vec3 playerPosition() const = 0;
  // The `game` member of a script's `state()`.
  [[nodiscard]] virtual core::Json report(const scene::Camera& camera, const Audience& audience) const = 0;
  // Eye-height points that cover everywhere the player can go.
  [[nodiscard]] virtual std::vector<vec3> standpoints() const = 0;
  // Puts the player on the nearest ground that they can stand on, with the camera already settled.
  virtual void place(vec3 position) = 0;
  virtual core::Status startFault(std::string_view /*kind*/, std::string_view /*id*/) {
    return core::Error{"This scene has no faults: they belong to the ship."};
  }
};

using Loaded = core::Result<std::unique_ptr<Game>>;

}  // namespace game
