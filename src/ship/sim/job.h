// Work done by hand on one fitting: a small game for each tool. A job knows nothing of the ship or the
// screen. A finger counts by how it moves and not by where it is, so a gesture can be made anywhere below its
// object.
#pragma once

#include <array>

#include "core/hash.h"
#include "input/command.h"

namespace ship {

enum class Task : uint8_t { Tighten, Plunge, Reseat, Haul, Shut, Tag, Open };
inline constexpr std::array kTaskNames{"tighten", "plunge", "reseat", "haul", "shut", "tag", "open"};

// What came of this tick's handwork.
enum class Beat : uint8_t { None, Stroke, Slip, Snag, Done };

// A Command's `hand` is measured from where the finger landed, and wraps round so that no drag is too long.
inline vec2 wrapped(vec2 hand) { return hand - 2.0F * glm::floor((hand + 1.0F) / 2.0F); }

// Tighten: stop between these torques. Past the second, the wrench slips.
constexpr float kBandFrom = 0.7F;
constexpr float kBandTo = 0.92F;
constexpr float kTurnsToFullTorque = 3;
// Plunge: the cup is back up, and the water with it, between these times after a plunge.
constexpr int kPlunges = 3;
constexpr int kReboundFrom = core::ticks(0.42F);
constexpr int kReboundTo = core::ticks(1.4F);
// Reseat: the glove and the hose move in a square from -1 to 1, y up.
constexpr vec2 kSpigot{0, 0.8F};

struct Job {
  Task task = Task::Tighten;
  int age = 0;
  // 0 to 1: torque, plunges, how well the hose is seated, the snake's length, the lever's throw.
  float progress = 0;
  int idleFor = 0;

  // Tighten: where the hand is heading round its circle; zero before it has moved.
  vec2 bearing{0};
  bool loosening = false;
  // Plunge and Haul: how far the present stroke has gone.
  float stroke = 0;
  int strokes = 0;
  int sinceStroke = 0;
  // Haul: wiggles still needed to free the snake, the last one's side, and the snags met so far.
  int wiggles = 0;
  float wiggleSide = 0;
  int snags = 0;
  // Reseat: whether the glove has the hose. Plunge: whether the cup is still held down.
  vec2 glove{0.45F, -0.9F};
  bool caught = false;
  // A button finishes a lever's throw or a haul that it starts.
  bool coasting = false;

  Beat advance(const input::Command& command, const input::Command& before);
  // Where the end of the loose hose is.
  [[nodiscard]] vec2 hoseEnd() const;
  [[nodiscard]] bool onRebound() const;
  void addTo(core::Hash& hash) const;
};

// The command that a practised hand would give next.
input::Command practisedHand(const Job& job);

}  // namespace ship
