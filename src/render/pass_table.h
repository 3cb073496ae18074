// The passes of a frame, in the order they run. Switches, the panel and `diag.frame()` all come from here.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>

#include "core/tier.h"
#include "visibility/flood.h"

namespace render {

struct Job;

enum class Pass : uint8_t {
  Shadows,
  Clear,
  Actors,
  World,
  Unculled,
  Sky,
  Cones,
  Particles,
  Fog,
  Resolve,
  Bloom,
  ToneMap,
  Grade,
  Grain,
  Finish,
};
constexpr size_t kPassCount = static_cast<size_t>(Pass::Finish) + 1;
using PassSet = std::bitset<kPassCount>;

// What decides whether a pass has anything to do.
struct Occasion {
  const scene::Frame& frame;
  const visibility::Flood& flood;
  const core::TierSettings& tier;
};

struct PassRow {
  const char* id;
  // Null for a pass with no switch, which always runs.
  const char* help;
  // Null for a pass that costs no draw, because another's shader carries it.
  void (*run)(Job& job);
  bool (*applies)(const Occasion& now);
};

const std::array<PassRow, kPassCount>& passTable();
PassSet passesThatApply(const Occasion& now);

}  // namespace render
