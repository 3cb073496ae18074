#include "ship/view/hud/dashboard.h"

#include <cstdio>

#include "ship/sim/sailors.h"

namespace ship {
namespace {

// An SVG path, one unit across for each reading and four down for each inch under 20.
void describeTrace(const Instruments& instruments, scene::Hud& hud) {
  const auto heightOf = [](float vacuum) {
    return static_cast<int>(glm::clamp(20 - vacuum, 0.0F, 20.0F) * 4);
  };
  std::array<char, 160> path{};
  int height = heightOf(instruments.trace[0]);
  int length = std::snprintf(path.data(), path.size(), "M0 %dl", height);
  for (size_t index = 1; index < instruments.trace.size(); ++index) {
    const int step = glm::clamp(heightOf(instruments.trace[index]) - height, -9, 9);
    length += std::snprintf(path.data() + length, path.size() - length, "1% d ", step);
    height += step;
  }
  hud.text("trace", path.data());
}

void describeBranch(const Moment& now, scene::Hud& hud, int index) {
  const BranchState& branch = now.state.branches[index];
  const bool flushing = branch.vacuum >= now.rules.day.plant.flushNeeds;
  hud.text(hud.indexed("lamp", index), branch.shut         ? "shut"
                                       : flushing          ? "good"
                                       : branch.vacuum > 2 ? "low"
                                                           : "dead");
  int waiting = 0;
  int desperate = 0;
  for (const Sailor& sailor : now.state.sailors) {
    const bool queuing = sailor.errand == Errand::Queuing || sailor.errand == Errand::Reporting;
    if (!queuing || sailor.branch != index || sailor.waited == 0) continue;
    ++waiting;
    if (desperation(now.rules.day, sailor) > 0.5F) ++desperate;
  }
  hud.number(hud.indexed("calm", index), static_cast<float>(waiting - desperate));
  hud.number(hud.indexed("desperate", index), static_cast<float>(desperate));
}

}  // namespace

void describeCountdown(scene::Hud& hud, std::string_view name, int ticksLeft) {
  hud.minutes(name, (glm::max(ticksLeft, 0) + core::kTicksPerSecond - 1) / core::kTicksPerSecond);
}

void describeGauges(const Moment& now, const Instruments& instruments, scene::Hud& hud) {
  const State& state = now.state;
  const Day& day = now.rules.day;
  describeCountdown(hud, "clock", day.endless ? state.clock : day.length - state.clock);
  hud.flag("endless", day.endless);
  hud.flag("bell", instruments.ringingFor > 0 && !day.endless);
  hud.number("needle", std::round(instruments.needle.value * 20) / 20);
  describeTrace(instruments, hud);
  if (state.gas > 0.01F) hud.number("gas", std::round(state.gas * 50) / 50);
  if (instruments.mask.value > 0.01F) hud.number("mask", instruments.mask.value);
  hud.number("roll", std::round(state.seas.roll * 200) / 200);
  if (day.endless) hud.number("missLimit", static_cast<float>(day.missLimit));
  for (int star = 0; star < std::ssize(day.starShares) && state.served > 0; ++star)
    hud.flag(hud.indexed("onCourse", star), state.servedShare() >= day.starShares[star]);

  hud.flag("dead", state.during(Twist::Blackout));
  if (state.during(Twist::Blackout)) return;
  hud.number("vacuum", std::floor(state.vacuum.main));
  hud.flag("low", state.vacuum.main < day.plant.flushNeeds);
  hud.number("tank", std::round(state.vacuum.tank * 50) / 50);
  hud.flag("tankHigh", state.vacuum.tank > kTankHigh);
  for (int branch = 0; branch < day.heads; ++branch) describeBranch(now, hud, branch);
}

}  // namespace ship
