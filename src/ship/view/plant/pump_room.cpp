#include "ship/view/plant/pump_room.h"

#include "ship/view/plant/pipework.h"

namespace ship {
namespace {

using core::moved;
using core::scaled;
using core::turned;

// Bubbles that well up along a line `width` either side of the origin, and slide down its front.
void addFroth(const Moment& now, scene::Frame& frame, const mat4& lip, float width, float amount) {
  core::Random random(7);
  for (int bubble = 0; bubble < 26 && amount > 0.02F; ++bubble) {
    const vec3 stray = random.spread();
    const float age = glm::fract(now.seconds(frame.blend) * 0.16F + static_cast<float>(bubble) / 26);
    // Most stay on top, and the rest run down the sides, clear of the controls.
    const bool runs = bubble % 3 == 0;
    const vec3 place =
        runs ? vec3((stray.x < 0 ? -1 : 1) * width * (1 + 0.15F * stray.y), -1.3F * age * age, 0.02F)
             : vec3(stray.x * width, 0.04F + 0.1F * age + 0.04F * stray.y, 0.07F * stray.z - 0.03F);
    const float size =
        amount * (0.085F + 0.035F * stray.y) * std::sqrt(glm::max(core::sin(age * core::kPi), 0.0F));
    now.show.addBall(frame, core::point(lip, place), vec3(size),
                     glm::mix(kFoam, kFlushWater, 0.25F + 0.25F * stray.z), 0.25F);
  }
}

void addChain(const Moment& now, scene::Frame& frame) {
  const mat4 valve = now.frameOf(now.rules.deck.tankValve);
  for (const float side : {-1.0F, 1.0F}) {
    const auto at = [&](int link) {
      const float share = static_cast<float>(link) / 4;
      return core::point(valve, {side * 0.3F * share, 0.2F * share * std::abs(share) * (share > 0 ? 1 : 0.8F),
                                 0.32F - 0.2F * share * share});
    };
    for (int link = -4; link < 4; ++link)
      now.show.addLink(frame, at(link), at(link + 1), link % 2 == 0 ? 0.024F : 0.013F, vec3(0.3F));
  }
  now.show.addOnly(frame, Prop::Lever, kTag, valve * moved({0, 0.02F, 0.35F}));
}

// Five stand on the board, and five are pinned above them. The hat has somewhere better to be.
void addShelf(const Moment& now, scene::Frame& frame) {
  if (now.state.career.shelf.bits == 0) return;
  const std::span<scene::Bone> bones = now.show.add(frame, Prop::Trophy, mat4(1));
  for (int index = 0; index < static_cast<int>(Trophy::Hat); ++index) {
    const bool pinned = index % 2 == 1;
    const vec3 place(0.165F * (static_cast<float>(index) - 4.5F), pinned ? 0.53F : 0.275F,
                     pinned ? -0.07F : 0.04F);
    scene::Bone& bone = bones[now.show.trophyBones[index]];
    bone.transform = now.state.career.shelf.has(static_cast<Trophy>(index))
                         ? frameOf(now.show.shelf) * moved(place) * scaled(vec3(1.1F)) * bone.transform
                         : kHidden;
    bone.glow = 0.2F;
  }
}

}  // namespace

void PumpRoom::tick(const Moment& now) {
  for (int index = 0; index < now.fittingCount(); ++index) {
    if (now.fitting(index).kind != FittingKind::Pump) continue;
    Pump& pump = pumps_[index];
    const bool tripped = now.state.fittings[index].fault.has_value();
    const Job* job = now.jobOn(index);
    pump.speed = core::approach(pump.speed, tripped ? 0 : now.state.vacuum.pumping ? 9 : 2.5F, 0.15F);
    pump.angle = core::wrapAngle(pump.angle + pump.speed * core::kTickSeconds);
    pump.froth.follow(tripped ? 1 : 0, tripped ? 0.6F : 1.5F);
    pump.squeeze.follow(job != nullptr && job->caught ? 1 : 0, 6, 0.4F);
    pump.needle.follow(job != nullptr ? job->needle() : tripped ? -1 : 0.04F * core::sin(pump.angle * 2), 12);
  }
  tankFroth_.follow(now.state.frothingFor > 0 ? 1 : 0, 0.6F);
}

void PumpRoom::describePump(const Moment& now, scene::Frame& frame, int index) const {
  const Pump& pump = pumps_[index];
  const mat4 face = now.frameOf(index);
  const float seconds = now.seconds(frame.blend);
  const bool tripped = now.state.fittings[index].fault.has_value();
  const std::span<scene::Bone> bones = now.show.add(frame, Prop::Pump, face);
  const float pulse = 0.5F + 0.5F * core::sin(seconds * 7);
  bones[kLamp].tint = tripped ? vec3(1, 0.012F, 0.006F) : vec3(0.02F, 0.6F, 0.08F);
  bones[kLamp].glow = tripped ? 0.4F + 1.6F * pulse : 0.7F;
  const float squeeze = pump.squeeze.at(frame.blend);
  bones[kPrimer].transform *= scaled({1 + 0.2F * squeeze, 1 + 0.1F * squeeze, 1 - 0.45F * squeeze});
  const Job* job = now.jobOn(index);
  if (job != nullptr && job->progress == 1 && std::abs(job->needle()) < kStartWindow)
    bones[kStarter].glow = 1.5F;
  bones[kPumpNeedle].transform *= turned({0, 0, -core::radians(110) * pump.needle.at(frame.blend)});
  bones[kWheel].transform *=
      turned({0, 0, -pump.angle + pump.speed * (1 - frame.blend) * core::kTickSeconds});
  addFroth(now, frame, face * moved({0, 0.36F, 0}), 0.42F, pump.froth.at(frame.blend));
  if (!tripped) return;
  scene::Sprite halo = frame.billboard(core::point(bones[kLamp].transform, {0, 0, 0.1F}), 0.3F,
                                       {2, 0.06F, 0.02F}, 0.2F + 0.3F * pulse);
  halo.additive = 1;
  frame.addSprite("splashes", halo);
}

void PumpRoom::describe(const Moment& now, scene::Frame& frame) const {
  const Show& show = now.show;
  for (int index = 0; index < now.fittingCount(); ++index) {
    if (now.fitting(index).kind == FittingKind::Pump) describePump(now, frame, index);
  }
  const float level = now.state.vacuum.tank;
  const vec3 bottom = show.tankGlass[0].position;
  const vec3 surface = glm::mix(bottom, show.tankGlass[1].position, glm::max(level, 0.02F));
  show.addOnly(frame, Prop::Trim, kColumn, core::spanning(bottom, surface, {1, 0, 0})).tint = kFlushWater;
  addNeedle(now, frame, show.tankGauge, level);
  addFroth(now, frame, frameOf(show.tankGlass[1]), 0.25F, tankFroth_.at(frame.blend));
  if (now.state.during(Twist::Harbour)) addChain(now, frame);
  addShelf(now, frame);
}

}  // namespace ship
