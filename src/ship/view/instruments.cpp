#include "ship/view/instruments.h"

namespace ship {
namespace {

constexpr int kTraceEvery = core::ticks(0.75F);

std::string_view noiseOf(const Moment& now, const Event& event) {
  const Words& words = now.show.words;
  switch (event.what) {
    case Happening::Repaired:
      return words.cheers.of(event.fault);
    case Happening::Slip:
      return words.noises.of(now.state.player.job.task);
    case Happening::KnockRang:
      return words.noises.of(Noise::Rang);
    case Happening::KnockThudded:
      return words.noises.of(Noise::Thudded);
    default:
      return "";
  }
}

}  // namespace

void Instruments::settle(const Moment& now) {
  *this = {};
  needle.snap(now.state.vacuum.main);
  trace.fill(now.state.vacuum.main);
}

void Instruments::tick(const Moment& now) {
  needle.follow(now.state.vacuum.main, 2.5F, 0.22F);
  if (now.state.tick % kTraceEvery == 0) std::shift_left(trace.begin(), trace.end(), 1);
  trace.back() = now.state.vacuum.main;

  noiseAge = glm::min(noiseAge + 1, kNoiseTime);
  for (const Event& event : now.state.events) {
    // A flush kicks the needle further than the reading falls, so that the dip can be seen.
    if (event.what == Happening::Flushed) needle.velocity -= 14;
    const std::string_view made = noiseOf(now, event);
    if (made.empty()) continue;
    noise = made;
    noiseAt = now.fitting(event.fitting).position +
              core::kUp * (now.state.player.job.task == Task::Haul ? -0.36F : 0.28F);
    noiseAge = 0;
    cheering = event.what == Happening::Repaired;
  }
}

}  // namespace ship
