#include "ship/view/dashboard.h"

#include <cstdio>

#include "ship/sim/sailors.h"
#include "ship/sim/shift.h"

namespace ship {
namespace {

void describeCountdown(scene::Hud& hud, std::string_view name, int ticksLeft) {
  hud.minutes(name, (glm::max(ticksLeft, 0) + core::kTicksPerSecond - 1) / core::kTicksPerSecond);
}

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

void describeGauges(const Moment& now, const Instruments& instruments, scene::Hud& hud) {
  const State& state = now.state;
  const Day& day = now.rules.day;
  describeCountdown(hud, "clock", day.length - state.clock);
  hud.number("needle", std::round(instruments.needle.value * 20) / 20);
  hud.number("vacuum", std::floor(state.vacuum.main));
  hud.flag("low", state.vacuum.main < day.plant.flushNeeds);
  describeTrace(instruments, hud);
  hud.number("tank", std::round(state.vacuum.tank * 50) / 50);
  for (int branch = 0; branch < std::ssize(now.rules.deck.branches); ++branch)
    describeBranch(now, hud, branch);
  if (state.collapsingFor > 0) describeCountdown(hud, "collapse", day.collapseTime - state.collapsingFor);
}

void describeResult(const Moment& now, scene::Hud& hud) {
  const State& state = now.state;
  const int earned = stars(now.rules.day, state);
  const bool lost = state.lost();
  const Words::Verdict& verdict = lost ? now.show.words.lost : now.show.words.verdicts.of(earned);
  hud.text("result", lost ? "lost" : "won");
  hud.text("title", verdict.title);
  hud.text("verdict", verdict.line);
  hud.number("repairs", static_cast<float>(state.totalRepairs()));
  hud.number("share", std::floor(state.servedShare() * 100));
  for (int star = 0; star < std::ssize(now.rules.day.starShares); ++star) {
    hud.flag(hud.indexed("star", star), star < earned);
    hud.number(hud.indexed("needs", star), std::round(now.rules.day.starShares[star] * 100));
  }
}

}  // namespace ship
