// The vacuum plant: pumps that hold the main between two pressures, and the tank that the main empties into.
// Pressures are inches of mercury below the atmosphere, so more is better.
#pragma once

namespace ship {

// Above this share, the tank has too little air left to cushion a flush, and each costs more.
constexpr float kTankHigh = 0.75F;

struct Plant {
  int pumps = 2;
  // What one pump adds in a second to an empty main, and the vacuum at which it adds nothing.
  float pumpRate = 0.4F;
  float pumpLimit = 24;
  float cutIn = 14;
  float cutOut = 18;
  // The vacuum at which leaks are rated.
  float nominal = 16;
  float flushCost = 0.4F;
  float flushNeeds = 12;
  float stuckValveLeak = 0.5F;
  float crackLeak = 0.15F;
  // Shares of the tank.
  float tankPerFlush = 0.02F;
};

struct Vacuum {
  float main = 16;
  bool pumping = true;
  // From 0 to 1. Full, it froths, and froth trips the pumps.
  float tank = 0.3F;
  // Once begun, it goes on until the tank is empty.
  bool discharging = false;

  // `leaks` is what open faults lose in a second at the nominal vacuum.
  void tick(const Plant& plant, int pumps, float leaks);
  // Every attempt lets air in. True when there was vacuum enough, `sag` under the main, to clear the bowl.
  bool flush(const Plant& plant, float sag = 0);
};

}  // namespace ship
