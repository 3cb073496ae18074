#include "corner/progress.h"

namespace corner {
namespace {

constexpr std::string_view kEnding = "ending";

std::string factOf(const Task& task) { return "task." + task.id; }

bool hasSeenEnding(const State& state) { return state.vanHere && state.act >= Act::Spotlight; }

}  // namespace

Start startFrom(const game::Progress& progress, const Rules& rules, int evening, uint32_t seed) {
  Start start{.evening = evening, .seed = seed, .ended = progress.get(kEnding) > 0};
  for (int task = 0; task < std::ssize(rules.tasks); ++task) {
    if (progress.get(factOf(rules.tasks[task])) > 0) start.done.add(task);
  }
  return start;
}

std::vector<game::Chapter> chaptersOf(const game::Progress& progress, const Rules& rules) {
  std::vector<game::Chapter> chapters;
  bool open = true;
  for (int evening = 1; evening <= kEvenings; ++evening) {
    int listed = 0;
    int done = 0;
    for (const Task& task : rules.tasks) {
      listed += task.evening == evening ? 1 : 0;
      done += task.evening == evening && progress.get(factOf(task)) > 0 ? 1 : 0;
    }
    const bool finished =
        evening < kEvenings ? done >= listed - 1 : done == listed && progress.get(kEnding) > 0;
    chapters.push_back({evening, "Evening " + std::to_string(evening),
                        std::to_string(done) + "/" + std::to_string(listed), open || done > 0, finished});
    open = finished;
  }
  return chapters;
}

int checkpointsOf(const Evening& evening) {
  const State& state = evening.state;
  return static_cast<int>(std::ranges::count_if(state.doneAt, [](int tick) { return tick > 0; })) +
         (hasSeenEnding(state) ? 1 : 0);
}

void recordIn(game::Progress& progress, const Evening& evening) {
  for (int task = 0; task < evening.state.doneAt.size(); ++task) {
    if (evening.state.doneAt[task] != kNone) progress.raise(factOf(evening.rules.tasks[task]), 1);
  }
  if (hasSeenEnding(evening.state)) progress.raise(kEnding, 1);
}

}  // namespace corner
