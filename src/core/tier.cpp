#include "core/tier.h"

#include "core/text.h"

namespace core {

TierChoice chooseTier(const DeviceHints& hints) {
  const bool knowsMemory = hints.memoryGb > 0;
  const std::string cores = hints.cores > 0 ? std::to_string(hints.cores) + " cores" : "cores unknown";
  const std::string memory = knowsMemory ? formatNumber(hints.memoryGb) + " GB of memory" : "memory unknown";
  if (hints.cores > 0 && hints.cores <= 2) return {Tier::Low, "only " + cores};
  if (knowsMemory && hints.memoryGb <= 2) return {Tier::Low, "only " + memory};
  if (hints.cores >= 8 && hints.memoryGb >= 8) return {Tier::High, cores + ", " + memory};
  // Safari says nothing of memory, and gives every iPhone this renderer and four cores.
  if (!knowsMemory && hints.cores >= 4 && hints.renderer.find("Apple GPU") != std::string::npos) {
    return {Tier::High, "an Apple GPU with " + cores};
  }
  return {Tier::Medium, cores + ", " + memory};
}

}  // namespace core
