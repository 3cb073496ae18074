#include "render/pass_table.h"

#include "render/passes/passes.h"

namespace render {
namespace {

using core::TierSettings;
using scene::Stage;

bool always(const Stage& /*stage*/, const TierSettings& /*tier*/) { return true; }
bool outdoors(const Stage& stage, const TierSettings& /*tier*/) { return stage.level.hasOutdoors(); }
bool blooms(const Stage& stage, const TierSettings& tier) { return tier.bloom && stage.look.bloom > 0; }
bool grainy(const Stage& stage, const TierSettings& /*tier*/) { return stage.look.grade.grain > 0; }

constexpr std::array<PassRow, kPassCount> kTable{{
    {"shadows", "The key light's shadows, contact shadows and baked occlusion", drawShadowMaps, always},
    {"clear", nullptr, clearScene, always},
    {"actors", "Everything that moves", drawActors, always},
    {"world", "The level's scenery", drawWorld, always},
    {"unculled", nullptr, drawUnculled, always},
    {"sky", "The dome, where the outdoors is in view", drawSky, outdoors},
    {"cones", "What surveillance cameras see", drawCones, outdoors},
    {"particles", "Spray, dust, moths and glints", drawParticles, always},
    {"fog", "Haze that grows with distance", nullptr, always},
    {"resolve", nullptr, resolveScene, always},
    {"bloom", "Glow around bright things", drawBloom, blooms},
    {"tonemap", "Exposure and the tone map; off, values are only clipped and encoded", nullptr, always},
    {"grade", "Print gamma, warm and cool split, shadow lift and vignette", nullptr, always},
    {"grain", "Film grain", nullptr, grainy},
    {"finish", nullptr, finishPicture, always},
}};

}  // namespace

const std::array<PassRow, kPassCount>& passTable() { return kTable; }

PassSet passesThatApply(const Stage& stage, const TierSettings& tier) {
  PassSet passes;
  for (size_t index = 0; index < kPassCount; ++index) passes[index] = kTable[index].applies(stage, tier);
  return passes;
}

}  // namespace render
