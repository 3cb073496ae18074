#include "ship/sim/vacuum.h"

#include "core/math.h"

namespace ship {
namespace {

constexpr float kDischargeRate = 0.09F;
// How much more a flush costs with the tank full.
constexpr float kFullTankPenalty = 0.5F;

}  // namespace

void Vacuum::tick(const Plant& plant, int pumps, float leaks) {
  pumping = main < (pumping ? plant.cutOut : plant.cutIn);
  const float gain = pumping ? plant.pumpRate * static_cast<float>(pumps) * (1 - main / plant.pumpLimit) : 0;
  main = glm::max(main + (gain - leaks * main / plant.nominal) * core::kTickSeconds, 0.0F);

  if (discharging) tank = core::saturate(tank - kDischargeRate * core::kTickSeconds);
  discharging = discharging && tank > 0;
}

bool Vacuum::flush(const Plant& plant, float sag) {
  const bool cleared = main - sag >= plant.flushNeeds;
  const float overfill = core::saturate((tank - kTankHigh) / (1 - kTankHigh));
  main = glm::max(main - plant.flushCost * (1 + kFullTankPenalty * overfill), 0.0F);
  if (cleared) tank = core::saturate(tank + plant.tankPerFlush);
  return cleared;
}

}  // namespace ship
