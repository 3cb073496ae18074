#include "corner/view/watcher_figure.h"

#include "core/transform.h"

namespace corner {
namespace {

using Phase = Watcher::Phase;

constexpr float kRestingPitch = 0.32F;
constexpr float kDrowsy = 0.58F;

// Bored while it sweeps, suspicious as it makes up its mind, and then astonished at its own brilliance.
float lidFor(const State& state) {
  switch (state.watcher.phase) {
    case Phase::Sweep:
      return state.tick % 230 > 218 ? 0 : kDrowsy;
    case Phase::Listen:
      return 0.9F;
    case Phase::Notice:
      return glm::mix(0.95F, 0.42F, state.watcher.certainty);
    case Phase::Announce:
      return state.watcher.ticks < 7 ? 0 : 1.05F;
  }
  return kDrowsy;
}

}  // namespace

void WatcherFigure::appear(const Evening& evening) {
  *this = {};
  aim_.snap({kRestingPitch, evening.state.watcher.heading, 0});
  lid_.snap(kDrowsy);
  paper_.snap(0.2F);
}

void WatcherFigure::tick(const Evening& evening) {
  const Watcher& watcher = evening.state.watcher;
  const float heading = aim_.value.y + core::wrapAngle(watcher.heading - aim_.value.y);
  const float cocked = watcher.phase == Phase::Listen || watcher.phase == Phase::Notice ? 0.25F : 0;
  aim_.follow({kRestingPitch + 0.2F * watcher.certainty, heading, cocked}, 4, 0.45F);
  lid_.follow(lidFor(evening.state), 7, 0.7F);
  if (watcher.phase == Phase::Announce && watcher.ticks == 0) recoil_.velocity = 6;
  recoil_.follow(0, 3, 0.25F);
  // Nobody ever tears it off.
  paper_.follow(glm::min(0.2F + 0.3F * static_cast<float>(watcher.tickets), 2.5F), 1.5F, 0.5F);
}

void WatcherFigure::describe(const scene::Frame& frame, std::span<scene::Bone> bones, const Evening& evening,
                             const Art& art) const {
  const float recoil = recoil_.at(frame.blend);
  const mat4 head = core::moved(evening.rules.watcher.eye) * core::turned(aim_.at(frame.blend)) *
                    core::moved({0, 0, 0.42F - recoil}) * core::scaled(vec3(1.2F + recoil));
  bones[art.rig.housing].transform = head;
  bones[art.rig.iris].transform = head * core::turned({core::kPi / 2 + 0.15F, 0, 0});
  bones[art.rig.iris].glow = evening.state.watcher.certainty;
  bones[art.rig.eyelid].transform = head * core::turned({glm::mix(1.25F, -1.0F, lid_.at(frame.blend)), 0, 0});

  const float flutter = 0.06F * core::sin(static_cast<float>(frame.tick % 150) * core::kTau / 150) - 0.1F;
  bones[art.rig.ticket].transform = core::placed(art.printer.position, art.printer.heading) *
                                    core::turned({flutter, 0, flutter / 2}) *
                                    core::scaled({1, paper_.at(frame.blend), 1});
}

}  // namespace corner
