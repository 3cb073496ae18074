#include "corner/view/notepad.h"

#include <cstdio>

namespace corner {
namespace {

constexpr int kOpenTicks = core::ticks(7);
constexpr int kHintAfterTicks = core::ticks(25);

// The first task not yet done, or one past the last.
int currentTask(const State& state) {
  return static_cast<int>(std::ranges::find(state.doneAt, kNone) - state.doneAt.begin());
}

}  // namespace

void Notepad::tick(const Evening& evening, const input::Command& command) {
  ++ticksWithoutProgress_;
  if (openTicks_ > 0) --openTicks_;
  const bool back = command.buttons.has(input::Button::Back);
  if (back && !backWasDown_) {
    openTicks_ = openTicks_ > 0 ? 0 : kOpenTicks;
    asked_ = true;
  }
  backWasDown_ = back;
  for (const Event& event : evening.state.events) {
    if (event.kind != Event::Kind::TaskDone) continue;
    openTicks_ = kOpenTicks;
    ticksWithoutProgress_ = 0;
    asked_ = false;
  }
  if (wonAt_ == kNone && evening.won()) wonAt_ = std::ranges::max(evening.state.doneAt);
}

bool Notepad::hinting() const { return asked_ || ticksWithoutProgress_ > kHintAfterTicks; }

std::optional<vec3> Notepad::pointer(const Evening& evening, const Art& art) const {
  const State& state = evening.state;
  const int task = currentTask(state);
  // The first task is pointed out from the start: it is the only instruction that there is.
  if (task == state.doneAt.size() || (task > 0 && !hinting())) return std::nullopt;
  const TaskArt& words = art.tasks[task];
  const bool inHand =
      words.prop != kNone && (state.raccoon.carried == words.prop || state.raccoon.worn == words.prop);
  const vec2 where = words.prop == kNone ? core::flat(words.spot) : evening.positionOf(words.prop);
  const bool running = where == evening.rules.tap && state.sprayTicks > 0;
  if (inHand || running || glm::distance(where, state.raccoon.position) < 1.4F) return std::nullopt;
  return core::lifted(where, 1.3F);
}

void Notepad::describe(scene::Hud& hud, const Evening& evening, const Art& art) const {
  const State& state = evening.state;
  if (wonAt_ != kNone) {
    hud.minutes("won", wonAt_ / core::kTicksPerSecond);
    hud.number("tickets", static_cast<float>(state.watcher.tickets));
    hud.number("caught", static_cast<float>(state.timesCaught));
    hud.number("arguments", static_cast<float>(state.arguments + 1));
    return;
  }
  const int current = currentTask(state);
  std::array<char, 32> progress{};
  std::snprintf(progress.data(), progress.size(), "%d of %d", evening.tasksDone(), state.doneAt.size());
  hud.text("progress", progress.data());
  hud.text("list", openTicks_ > 0 ? "open" : "folded");
  for (int task = 0; task < state.doneAt.size(); ++task) {
    hud.text(hud.indexed("task", task), art.tasks[task].text);
    hud.text(hud.indexed("status", task), state.doneAt[task] != kNone ? "done"
                                          : task == current           ? "next"
                                                                      : "later");
  }
  if (current < state.doneAt.size() && hinting()) hud.text("hint", art.tasks[current].hint);
}

}  // namespace corner
