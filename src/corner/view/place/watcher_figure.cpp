#include "corner/view/place/watcher_figure.h"

#include "corner/view/motion.h"

namespace corner {
namespace {

using Phase = Watcher::Phase;

constexpr float kRestingPitch = 0.32F;
constexpr float kDrowsy = 0.58F;

// Bored while it sweeps, suspicious as it makes up its mind, and then astonished at its own brilliance.
float lidFor(const Watcher& watcher, int tick) {
  switch (watcher.phase) {
    case Phase::Sweep:
      return tick % 230 > 218 ? 0 : kDrowsy;
    case Phase::Listen:
      return 0.9F;
    case Phase::Notice:
      return glm::mix(0.95F, 0.42F, watcher.certainty);
    case Phase::Announce:
      return watcher.ticks < 7 ? 0 : 1.05F;
    case Phase::Spotlight:
      return 1.05F;
  }
  return kDrowsy;
}

}  // namespace

vec3 lensOf(const Evening& evening, int watcher) {
  return evening.rules.watchers[watcher].eye +
         core::lifted(core::forward(evening.state.watchers[watcher].heading) * 0.7F, -0.28F);
}

void WatcherFigure::appear(const Evening& evening, int index) {
  *this = {};
  index_ = index;
  aim_.snap({kRestingPitch, evening.state.watchers[index].heading, 0});
  lid_.snap(kDrowsy);
  paper_.snap(0.2F);
}

void WatcherFigure::tick(const Evening& evening) {
  const State& state = evening.state;
  const Watcher& watcher = state.watchers[index_];
  const float heading = aim_.value.y + core::wrapAngle(watcher.heading - aim_.value.y);
  const float cocked = watcher.phase == Phase::Listen || watcher.phase == Phase::Notice ? 0.25F : 0;
  const bool judging = state.act == Act::Verdict && index_ == 0;
  aim_.follow(
      {kRestingPitch + 0.2F * watcher.certainty, heading, judging ? 0.2F * beat(state.tick, 3) : cocked}, 4,
      0.45F);
  lid_.follow(judging ? 0.25F : lidFor(watcher, state.tick + 71 * index_), 7, 0.7F);
  if (watcher.phase == Phase::Announce && watcher.ticks == 0) recoil_.velocity = 6;
  recoil_.follow(0, 3, 0.25F);
  // Nobody ever tears it off.
  paper_.follow(judging ? 3 : glm::min(0.2F + 0.25F * static_cast<float>(watcher.tickets), 1.9F),
                judging ? 0.4F : 1.5F, 0.5F);
}

void WatcherFigure::describe(scene::Frame& frame, const Evening& evening, const Art& art,
                             bool shadows) const {
  const vec3 eye = evening.rules.watchers[index_].eye;
  const float recoil = recoil_.at(frame.blend);
  const mat4 head = core::moved(eye) * core::turned(aim_.at(frame.blend)) *
                    core::moved({0, 0, 0.38F - recoil}) *
                    core::scaled(vec3((index_ == 0 ? 1.1F : 0.95F) + recoil));
  const std::span<scene::Bone> bones = frame.addActor(art.models.watcher, head, shadows);
  bones[kIris].transform = head * core::turned({core::kPi / 2 + 0.15F, 0, 0});
  bones[kIris].glow = evening.state.watchers[index_].certainty;
  bones[kEyelid].transform = head * core::turned({glm::mix(1.25F, -1.0F, lid_.at(frame.blend)), 0, 0});

  // The first has its printer on the pole, and the rest on their own posts.
  const world::Marker& first = art.markers.printer;
  const mat4 printer =
      index_ == 0 ? core::placed(first.position, first.heading) : core::moved(eye + vec3(0, -1.35F, 0.2F));
  const float flutter = 0.06F * beat(frame.tick + 40 * index_, 0.4F) - 0.1F;
  bones[kPrinter].transform = printer;
  bones[kTicket].transform = printer * core::moved({0, -0.1F, 0.19F}) *
                             core::turned({flutter, 0, flutter / 2}) *
                             core::scaled({1, paper_.at(frame.blend), 1});
}

}  // namespace corner
