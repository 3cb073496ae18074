#include "ship/view/plant/pipework.h"

namespace ship {
namespace {

using core::moved;
using core::scaled;
using core::turned;

constexpr float kLeverOpen = 0.85F;
constexpr float kFullScale = 20;

float leverAngle(const Moment& now, int lever) {
  const Job* job = now.jobOn(lever);
  const float thrown = job != nullptr && job->task != Task::Tag ? job->progress : 0;
  return (now.state.branches[now.fitting(lever).branch].shut ? -kLeverOpen : kLeverOpen) * (1 - 2 * thrown);
}

// Crystals that grow over an elbow and along its pipe, and that the brush takes off from the middle outward.
void addCrust(const Moment& now, scene::Frame& frame, int index) {
  constexpr int kLumps = 26;
  const Job* job = now.jobOn(index);
  const float scrubbed = job != nullptr ? job->progress : 0;
  const float grown =
      core::saturate(0.3F + static_cast<float>(now.state.fittings[index].faultAge) / core::ticks(3));
  const float shiver = scrubbed > 0.7F ? 0.004F * core::sin(now.seconds(frame.blend) * 70) : 0;
  core::Random random(index);
  for (int lump = 0; lump < kLumps; ++lump) {
    const float rank = static_cast<float>(lump) / kLumps;
    const vec3 stray = random.spread();
    const vec2 round = core::forward(2.4F * static_cast<float>(lump)) * (0.2F * std::sqrt(rank));
    vec3 place(round, 0.14F - 0.14F * rank * rank);
    if (rank > 0.7F)
      place = (lump % 2 == 0 ? vec3(-1, 0, 0) : core::kUp) * (0.2F + 1.1F * (rank - 0.7F)) + stray * 0.03F +
              vec3(0, 0, 0.04F);
    const float size =
        (0.05F + 0.012F * stray.z) * grown * core::saturate((rank + 0.12F - 0.8F * scrubbed) * 9);
    if (size <= 0) continue;
    now.show.add(frame, Prop::Crust,
                 now.frameOf(index) * moved(place + vec3(shiver, 0, 0)) *
                     turned(vec3(1.5F, 0, 0) + stray * 0.7F) * scaled(vec3(size)));
  }
}

// The foam sinks into the crack, which is how it is found.
void addFoam(const Moment& now, scene::Frame& frame, int index, const Job& job) {
  const float bore = now.boreOf(index);
  const mat4 coupling = now.frameOf(index) * scaled({1, bore, bore});
  const float dimple = job.task == Task::Clamp ? 1 : job.progress;
  const float seconds = now.seconds(frame.blend);
  core::Random random(index);
  for (int patch = 0; patch < kFoamPatches; ++patch) {
    const float along = (2 * static_cast<float>(patch) + 1) / kFoamPatches - 1;
    for (const float round : {-1.05F, -0.55F, 0.0F, 0.55F, 1.05F}) {
      const vec3 stray = random.spread();
      const float sunk = dimple * core::saturate(1.5F - std::abs(along - job.crack) * 3.6F - std::abs(round));
      const float size = std::sqrt(job.foam[patch]) *
                         (0.026F + 0.007F * stray.z + 0.001F * core::sin(seconds * 5 + stray.x * 9)) *
                         (1 - sunk);
      const vec3 place =
          core::point(turned({round + 0.1F * stray.y, 0, 0}), overCoupling(along + 0.06F * stray.x));
      if (size > 0.003F)
        now.show.addBall(frame, core::point(coupling, place), vec3(size), vec3(0.62F, 0.74F, 0.85F), 0.15F);
    }
  }
  const auto zigzag = [&](int corner) {
    const float round = 0.24F * static_cast<float>(corner) * dimple;
    return core::point(coupling * turned({round, 0, 0}),
                       overCoupling(job.crack + (corner % 2 == 0 ? 0.06F : -0.06F)));
  };
  for (int corner = -2; corner < 2 && dimple > 0.1F; ++corner)
    now.show.addLink(frame, zigzag(corner), zigzag(corner + 1), 0.0045F, {1, 0.2F, 0.03F}, 1.2F);
}

}  // namespace

void addNeedle(const Moment& now, scene::Frame& frame, const world::Marker& gauge, float share) {
  // It is luminous, for the blackout.
  now.show
      .addOnly(frame, Prop::Trim, kNeedle,
               frameOf(gauge) * moved({0, 0, 0.062F}) * turned({0, 0, core::radians(120 - 240 * share)}))
      .glow = 0.5F;
}

void Pipework::settle(const Moment& now) {
  *this = {};
  for (int index = 0; index < now.fittingCount(); ++index) {
    if (now.fitting(index).kind == FittingKind::Lever) turns_[index].snap(leverAngle(now, index));
  }
  for (size_t branch = 0; branch < needles_.size(); ++branch)
    needles_[branch].snap(now.state.branches[branch].vacuum);
}

void Pipework::tick(const Moment& now) {
  for (const Event& event : now.state.events) {
    if (event.fitting == kNone) continue;
    const bool knocked = event.what == Happening::KnockRang || event.what == Happening::KnockThudded;
    if (knocked || event.what == Happening::TankChained) turns_[event.fitting].velocity += 3;
    if (event.what == Happening::Flushed) needles_[now.fitting(event.fitting).branch].velocity -= 20;
  }
  for (int index = 0; index < now.fittingCount(); ++index) {
    core::Spring<float>& turn = turns_[index];
    const Job* job = now.jobOn(index);
    const FittingKind kind = now.fitting(index).kind;
    if (kind == FittingKind::Cleanout) turn.follow(now.state.player.fitting == index ? 2.5F : 0, 2.5F, 0.6F);
    if (kind == FittingKind::Lever) turn.follow(leverAngle(now, index), 7, 0.45F);
    if (kind != FittingKind::Valve && kind != FittingKind::TankValve) continue;
    if (job != nullptr && job->age == 0) turn.snap(0);
    float goal = turn.value;
    if (job != nullptr && job->task == Task::Tighten) goal = -job->progress * kTurnsToFullTorque * core::kTau;
    if (job != nullptr && job->task == Task::Crank) goal = -job->stroke;
    turn.follow(goal, 9);
  }
  for (size_t branch = 0; branch < needles_.size(); ++branch)
    needles_[branch].follow(branch == kMain ? now.state.vacuum.main : now.state.branches[branch].vacuum, 2.5F,
                            0.25F);
}

void Pipework::describeLever(const Moment& now, scene::Frame& frame, int index) const {
  const mat4 lever = now.frameOf(index);
  const std::span<scene::Bone> bones = now.show.add(frame, Prop::Lever, lever);
  bones[kHandle].transform = lever * turned({0, 0, turn(index, frame.blend)});
  const vec3 hook = core::point(bones[kHandle].transform, {0.16F, 0, 0.225F});
  bones[kTag].transform = now.state.branches[now.fitting(index).branch].tagged
                              ? core::placed(hook, now.fitting(index).heading) *
                                    turned({0, 0, 0.12F * core::sin(now.seconds(frame.blend) * 3)})
                              : kHidden;
}

void Pipework::describe(const Moment& now, scene::Frame& frame) const {
  for (int index = 0; index < now.fittingCount(); ++index) {
    const mat4 fitting = now.frameOf(index);
    const float angle = turn(index, frame.blend);
    const Job* job = now.jobOn(index);
    const vec3 hinge(0, 0.125F, 0.17F);
    switch (now.fitting(index).kind) {
      case FittingKind::Valve:
        now.show.addOnly(frame, Prop::Trim, kNut, fitting * turned({0, 0, angle}));
        break;
      case FittingKind::Cleanout:
        now.show.addOnly(frame, Prop::Trim, kCap,
                         fitting * moved(hinge) * turned({-std::abs(angle), 0, 0}) * moved(-hinge));
        break;
      case FittingKind::Lever:
        describeLever(now, frame, index);
        break;
      case FittingKind::Coupling:
        if (job != nullptr && job->task != Task::Tape) addFoam(now, frame, index, *job);
        break;
      case FittingKind::Elbow:
        if (now.state.fittings[index].fault) addCrust(now, frame, index);
        break;
      case FittingKind::TankValve:
        now.show.addOnly(frame, Prop::Pump, kWheel, fitting).transform =
            fitting * moved({0, 0, 0.27F}) * turned({0, 0, angle}) * scaled(vec3(1.35F));
        break;
      default:
        break;
    }
  }
  for (size_t branch = 0; branch < now.show.heads.size(); ++branch)
    addNeedle(now, frame, now.show.heads[branch].gauge, needles_[branch].at(frame.blend) / kFullScale);
  addNeedle(now, frame, now.show.mainGauge, needles_[kMain].at(frame.blend) / kFullScale);
}

}  // namespace ship
