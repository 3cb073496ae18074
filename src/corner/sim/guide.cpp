#include "corner/sim/guide.h"

namespace corner {
namespace {

constexpr int kHintTicks = core::ticks(40);

bool isOpen(const Evening& evening, int task) {
  return evening.isTonight(task) && evening.state.doneAt[task] == kNone;
}

void point(Evening& evening, int task, int way, bool asked) {
  Guide& guide = evening.state.guide;
  const std::vector<int>& points = evening.rules.tasks[task].points;
  way %= static_cast<int>(points.size());
  guide = {task, way, asked, guide.idleTicks, 0, points[way]};
}

// Each open task in turn, and then each again by its other way.
void moveOn(Evening& evening) {
  const Guide& guide = evening.state.guide;
  const int count = evening.state.doneAt.size();
  for (int next = guide.task + 1; next <= guide.task + count; ++next) {
    if (isOpen(evening, next % count)) return point(evening, next % count, guide.way + next / count, false);
  }
}

}  // namespace

void askForHint(Evening& evening, int task) {
  if (task >= evening.state.doneAt.size() || !isOpen(evening, task)) return;
  const Guide& guide = evening.state.guide;
  const bool again = guide.task == task;
  point(evening, task, again ? guide.way + (guide.asked ? 1 : 0) : 0, true);
}

void tickGuide(Evening& evening) {
  State& state = evening.state;
  Guide& guide = state.guide;
  if (state.act != Act::Play || state.doneAt.contains(state.tick)) {
    guide = {};
    return;
  }
  ++guide.idleTicks;
  const bool stuck = guide.idleTicks >= evening.rules.story.lizardTicks;
  if (guide.task == kNone ? stuck : guide.ticks >= kHintTicks) {
    if (stuck) moveOn(evening);
    if (!stuck) guide = {.idleTicks = guide.idleTicks};
  }
  if (guide.task == kNone) return;
  // It keeps up with a prop that has been moved, but not with one that is moving.
  const Prop& prop = state.props[guide.prop];
  const bool lying = prop.place == Prop::Place::Home || prop.place == Prop::Place::Loose;
  if (guide.ticks++ == 0 || (lying && glm::distance(guide.lizard, prop.position) > 3))
    guide.lizard = evening.ground.standable(prop.position +
                                            vec2(0.6F, 0.6F) * (1 + evening.rules.props[guide.prop].bulk));
}

}  // namespace corner
