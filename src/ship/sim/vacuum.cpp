#include "ship/sim/vacuum.h"

#include "core/math.h"

namespace ship {
namespace {

constexpr float kDischargeAbove = 0.8F;
constexpr float kDischargeTo = 0.2F;
constexpr float kDischargeRate = 0.06F;

}  // namespace

void Vacuum::tick(const Plant& plant, int pumps, float leaks) {
  pumping = main < (pumping ? plant.cutOut : plant.cutIn);
  const float gain = pumping ? plant.pumpRate * static_cast<float>(pumps) * (1 - main / plant.pumpLimit) : 0;
  main = glm::max(main + (gain - leaks * main / plant.nominal) * core::kTickSeconds, 0.0F);

  discharging = tank > (discharging ? kDischargeTo : kDischargeAbove);
  if (discharging) tank -= kDischargeRate * core::kTickSeconds;
}

bool Vacuum::flush(const Plant& plant) {
  const bool cleared = main >= plant.flushNeeds;
  main = glm::max(main - plant.flushCost, 0.0F);
  if (cleared) tank = core::saturate(tank + plant.tankPerFlush);
  return cleared;
}

}  // namespace ship
