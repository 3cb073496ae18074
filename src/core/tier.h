// Quality tiers, and the first guess at one from what the browser says about the device.
// A tier changes cost, never rules.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace core {

enum class Tier : uint8_t { Low, Medium, High };

struct TierSettings {
  std::string_view id;
  float pixelRatioCap;
  int samples;
  bool bloom;
  int shadowSize;
  float particleShare;
};

constexpr std::array<TierSettings, 3> kTiers{{
    {"low", 1.25F, 2, false, 512, 0.5F},
    {"medium", 1.5F, 4, true, 1024, 0.75F},
    {"high", 1.75F, 4, true, 2048, 1.0F},
}};

constexpr const TierSettings& settingsOf(Tier tier) { return kTiers[static_cast<size_t>(tier)]; }

// Zero means that the browser did not say, which is not the same as small.
struct DeviceHints {
  int cores = 0;
  float memoryGb = 0;
  std::string renderer;
};

struct TierChoice {
  Tier tier = Tier::Medium;
  std::string reason;
};

TierChoice chooseTier(const DeviceHints& hints);

}  // namespace core
