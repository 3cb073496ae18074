#include "ship/view/hud/instruments.h"

namespace ship {
namespace {

constexpr int kOfferHelpAfter = core::ticks(12);
constexpr int kTraceEvery = core::ticks(0.75F);

// Clear of the hands, and of whatever they have pulled out.
float heightOfNoise(FittingKind kind) {
  return kind == FittingKind::Cleanout ? -0.52F : kind == FittingKind::Coupling ? 0.16F : 0.28F;
}

}  // namespace

void Instruments::settle(const Moment& now) {
  *this = {};
  needle.snap(now.state.vacuum.main);
  trace.fill(now.state.vacuum.main);
}

void Instruments::tick(const Moment& now, const Signals& signals) {
  const State& state = now.state;
  const float reading = state.during(Twist::Blackout) ? 0 : state.vacuum.main;
  needle.follow(reading, 2.5F, 0.22F);
  if (state.tick % kTraceEvery == 0) std::shift_left(trace.begin(), trace.end(), 1);
  trace.back() = reading;
  const Player& player = state.player;
  mask.follow(player.masked()                                     ? 1
              : player.working() && player.job.task == Task::Mask ? 0.3F + 0.7F * player.job.progress
                                                                  : 0,
              5);

  struggling = struggling || (player.working() && player.job.age > kOfferHelpAfter);
  noiseAge = glm::min(noiseAge + 1, kNoiseTime);
  ringingFor = glm::max(ringingFor - 1, 0);
  for (const Event& event : state.events) {
    // A flush kicks the needle further than the reading falls, so that the dip can be seen.
    if (event.what == Happening::Flushed && reading > 0) needle.velocity -= 14;
    if (event.what == Happening::Bell) ringingFor = core::ticks(3);
  }
  for (const Signal& signal : signals) {
    const auto& noises = now.show.words.noises;
    const auto made = std::ranges::find_if(
        noises, [&](const Words::Noise& each) { return each.cue.hears(signal, now.rules, state); });
    if (made == noises.end() || signal.fitting == kNone) continue;
    noise = &*made;
    noiseAt =
        now.fitting(signal.fitting).position + core::kUp * heightOfNoise(now.fitting(signal.fitting).kind);
    noiseAge = 0;
  }
}

}  // namespace ship
