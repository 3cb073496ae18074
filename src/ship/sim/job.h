// Work done by hand on one fitting: a small game for each tool. A job knows nothing of the ship or the
// screen. A finger counts by how it moves and not by where it is, so a gesture can be made anywhere below its
// object. Keys and a gamepad have a stick and one button.
#pragma once

#include <array>

#include "core/hash.h"
#include "input/command.h"

namespace ship {

enum class Task : uint8_t {
  // Circle clockwise, or hold the button; stop in the band.
  Tighten,
  // Swipe down, or press, on each rebound.
  Plunge,
  // Catch the hose with the glove, and drag it to the spigot.
  Reseat,
  // Pull down again and again; wiggle at a snag.
  Haul,
  // Swipe down, up and up, or press.
  Shut,
  Tag,
  Open,
  // Wipe left and right until the foam dimples. Clamp follows.
  Foam,
  // Slide the clamp over the dimple, and keep the finger or the button down to squeeze it.
  Clamp,
  // Hold until primed, then let go as the needle swings through the green.
  Prime,
  // Rub back and forth.
  Scrub,
  // Swipe down, or press. Pour follows.
  Mask,
  // Drag down, or hold the button, to tip the jug; let go so that the water stops at the line.
  Pour,
  // Takes a second, and no gesture.
  Tape,
  // The tank's wheel: circle either way, or hold the button.
  Crank,
};
inline constexpr std::array kTaskNames{"tighten", "plunge", "reseat", "haul", "shut", "tag",  "open", "foam",
                                       "clamp",   "prime",  "scrub",  "mask", "pour", "tape", "crank"};

// What came of this tick's handwork.
enum class Beat : uint8_t { None, Stroke, Slip, Snag, Done };

// A Command's `hand` is measured from where the finger landed, and wraps round so that no drag is too long.
inline vec2 wrapped(vec2 hand) { return hand - 2.0F * glm::floor((hand + 1.0F) / 2.0F); }

// Tighten and Pour: stop with `progress` between these. Past the second, the wrench slips or the trap spills.
constexpr float kBandFrom = 0.7F;
constexpr float kBandTo = 0.92F;
constexpr float kTurnsToFullTorque = 3;
// Plunge: the cup is back up, and the water with it, between these times after a plunge.
constexpr int kPlunges = 3;
constexpr int kReboundFrom = core::ticks(0.42F);
constexpr int kReboundTo = core::ticks(1.4F);
// Reseat: the glove and the hose move in a square from -1 to 1, y up.
constexpr vec2 kSpigot{0, 0.8F};
// Foam and Clamp: `glove.x` runs along the coupling from -1 to 1, over this many patches of foam.
constexpr int kFoamPatches = 7;
constexpr float kClampReach = 0.2F;
// Prime: the green is where needle() is nearer to 0 than this.
constexpr float kStartWindow = 0.42F;
// Scrub: from here the crust shatters by itself.
constexpr float kShattersAt = 0.9F;
// Crank.
constexpr float kWheelTurns = 2;

struct Job {
  Task task = Task::Tighten;
  int age = 0;
  // 0 to 1: torque, plunges, how well the hose is seated, the snake's length, the lever's throw, the dimple's
  // depth, the squeeze, the prime, the crust gone, the mask's travel, the water's level, the wrap, the wheel.
  float progress = 0;
  int idleFor = 0;
  // With the upgrade for this task; for Reseat, on a shut branch, where the hose hangs still.
  bool eased = false;

  // Tighten and Crank: where the hand is heading round its circle; zero before it has moved.
  vec2 bearing{0};
  bool loosening = false;
  // Plunge and Haul: how far the present stroke has gone. Pour: the jug's tilt, 0 to 1. Crank: radians
  // turned.
  float stroke = 0;
  int strokes = 0;
  int sinceStroke = 0;
  // Haul: wiggles still needed to free the snake, the last one's side, and the snags met so far.
  int wiggles = 0;
  float wiggleSide = 0;
  int snags = 0;
  // Where the glove is, with the sponge, the clamp or the brush.
  vec2 glove{0.45F, -0.9F};
  // Reseat: the glove has the hose. Plunge: the cup is still down. Clamp, Prime: it is being squeezed or
  // held.
  bool caught = false;
  // A button finishes a lever's throw or a haul that it starts.
  bool coasting = false;
  // Foam and Clamp: how thickly each patch is covered, 0 to 1, and where the crack is, from -1 to 1.
  std::array<float, kFoamPatches> foam{};
  float crack = 0;

  Beat advance(const input::Command& command, const input::Command& before);
  // Where the end of the loose hose is.
  [[nodiscard]] vec2 hoseEnd() const;
  [[nodiscard]] bool onRebound() const;
  // Prime: from -1 to 1. It rests at -1 until `progress` is 1, and then swings.
  [[nodiscard]] float needle() const;
  // Pour: how hard the water runs, 0 to 1.
  [[nodiscard]] float flow() const { return core::saturate((stroke - 0.25F) / 0.75F); }
  void addTo(core::Hash& hash) const;
};

// The command that a practised hand would give next.
input::Command practisedHand(const Job& job);

}  // namespace ship
