#include "render/pass_table.h"

#include "render/passes/passes.h"

namespace render {
namespace {

bool always(const Occasion& /*now*/) { return true; }
bool outdoors(const Occasion& now) { return now.flood.seesOutdoors(); }
bool watched(const Occasion& now) { return !now.frame.cones.empty(); }
bool blooms(const Occasion& now) { return now.tier.bloom && now.frame.stage->look.bloom > 0; }
bool grainy(const Occasion& now) { return now.frame.stage->look.grade.grain > 0; }

constexpr std::array<PassRow, kPassCount> kTable{{
    {"shadows", "The key light's shadows, contact shadows and baked occlusion", drawShadowMaps, always},
    {"clear", nullptr, clearScene, always},
    {"actors", "Everything that moves", drawActors, always},
    {"world", "The level's scenery", drawWorld, always},
    {"unculled", nullptr, drawUnculled, always},
    {"sky", "The dome, where the outdoors is in view", drawSky, outdoors},
    {"cones", "What surveillance cameras see", drawCones, watched},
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

PassSet passesThatApply(const Occasion& now) {
  PassSet passes;
  for (size_t index = 0; index < kPassCount; ++index) passes[index] = kTable[index].applies(now);
  return passes;
}

}  // namespace render
