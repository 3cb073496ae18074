// What makes one day unlike another, as data. A day's file says when each twist begins and how long it lasts.
#pragma once

#include "core/fixed_vector.h"
#include "core/math.h"
#include "ship/sim/faults.h"

namespace ship {

enum class Twist : uint8_t {
  // More visitors, and many more clogged bowls.
  Chilli,
  // Deck::waxed is roped off at both ends, and everyone goes round through berthing.
  Waxing,
  // The deck rolls, the player drifts, and buckets slide.
  HeavySeas,
  // The inspector makes her rounds.
  Inspection,
  // The announcement. The knitter comes out, takes it badly, and shuts himself in a stall.
  Extended,
  // Yarn leads to his stall. A knock there, or the twist running out, begins Phase::Deciding.
  YarnTrail,
  // Battle lanterns and local gauges: no trouble calls, and no readings on the HUD.
  Blackout,
  // Whoever skids in a deep puddle is ruined, and counts as missed.
  DressWhites,
  // The tank's valve is chained.
  Harbour,
  // The knitter takes the finished hat to the head. As it ends, Phase::Chase begins.
  Hat,
};
inline constexpr std::array kTwistNames{"chilli",    "waxing",   "heavySeas",   "inspection", "extended",
                                        "yarnTrail", "blackout", "dressWhites", "harbour",    "hat"};
constexpr int kTwists = kTwistNames.size();

struct TwistState {
  // Counts down from the warning to the start; otherwise 0.
  int dueIn = 0;
  // Counts down while it is on; otherwise 0.
  int left = 0;
  // How long it has been on, and will be in all.
  int age = 0;
  int lasts = 0;
};

struct Bucket {
  vec2 position{0};
  vec2 velocity{0};
};

struct Seas {
  // Radians. When it is positive, loose things slide toward +x.
  float roll = 0;
  // Empty on a day without heavy seas.
  core::FixedVector<Bucket, 4> buckets;
};

// The hat runs through the pipes from one fitting to the next. At each lever it lodges for a moment, and
// throwing that lever in time turns it. At the last stop, a cleanout, it waits to be hauled out.
struct Chase {
  int leg = 0;
  // Fittings.
  int from = kNone;
  int to = kNone;
  // From 0 to 1, between the two.
  float along = 0;
  // Until it slips past `to`, counted from the start of the leg.
  int slipsIn = 0;
  // This leg's lever is thrown, and the hat is hurrying to it.
  bool turned = false;
  int thrown = 0;
};

}  // namespace ship
