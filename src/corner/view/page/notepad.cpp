#include "corner/view/page/notepad.h"

#include <bit>
#include <cstdio>

#include "corner/sim/traffic.h"
#include "corner/sim/watcher.h"
#include "corner/view/cast/raccoon_pose.h"

namespace corner {
namespace {

// A choice that the rules ignore.
constexpr int kFoldList = 9;

bool listIsOut(const State& state) {
  return state.act == Act::Play || (state.act == Act::Spotlight && state.stayedOut);
}

// The task that is being hinted at, or else the first not yet done.
int currentTask(const Evening& evening) {
  if (evening.state.guide.task != kNone) return evening.state.guide.task;
  for (int task = 0; task < evening.state.doneAt.size(); ++task) {
    if (evening.isTonight(task) && evening.state.doneAt[task] == kNone) return task;
  }
  return kNone;
}

void setShare(scene::Hud& hud, std::string_view name, int some, int all) {
  std::array<char, 32> share{};
  std::snprintf(share.data(), share.size(), "%d/%d", some, all);
  hud.text(name, share.data());
}

// A narrow screen cannot show a whole queue, or a bag's travels, so the list keeps count.
void tally(scene::Hud& hud, std::string_view name, const Goal& goal, const Evening& evening) {
  const State& state = evening.state;
  int some = 0;
  int all = goal.count;
  if (goal.kind == Goal::Kind::Queue) some = queueLength(state);
  if (goal.kind == Goal::Kind::Toured) {
    some = std::popcount(state.props[goal.who.index].toured.bits & goal.turfs.bits);
    all = std::popcount(goal.turfs.bits);
  }
  for (int index = 0; goal.kind == Goal::Kind::Adorned && index < state.props.size(); ++index) {
    const bool hung = state.props[index].place == Prop::Place::On && state.props[index].host == goal.who;
    if (hung && evening.rules.props[index].is(Tag::Ornament)) ++some;
  }
  if (some > 0) setShare(hud, name, glm::min(some, all), all);
}

std::optional<vec3> over(const Evening& evening, vec2 where, float height) {
  if (glm::distance(where, evening.state.raccoon.position) < 1.2F) return std::nullopt;
  return core::lifted(where, height);
}

Prompt dressingPrompt(const Evening& evening, const Words& words) {
  const Raccoon& raccoon = evening.state.raccoon;
  const int disguise = evening.rules.story.disguise;
  if (raccoon.carried != kNone && evening.rules.props[raccoon.carried].is(Tag::Wearable)) {
    return {words.prompts.wear, std::nullopt};
  }
  if (raccoon.worn == kNone) {
    return {words.prompts.take, core::lifted(evening.state.props[disguise].position, 1.1F)};
  }
  if (isWatched(evening, raccoon.position)) return {words.prompts.show, std::nullopt};
  const WatcherRules& watcher = evening.rules.watchers[0];
  const vec2 lit =
      core::flat(watcher.eye) + core::forward(evening.state.watchers[0].heading) * (watcher.range / 2);
  return {words.prompts.show, over(evening, lit, 0.3F)};
}

// To whatever a task wants up here, and after that the way down.
Prompt roofPrompt(const Evening& evening, const Words& words) {
  const Rules& rules = evening.rules;
  for (int task = 0; task < evening.state.doneAt.size(); ++task) {
    const Goal& goal = rules.tasks[task].goal;
    const bool wanted = evening.isTonight(task) && evening.state.doneAt[task] == kNone;
    if (!wanted || goal.kind != Goal::Kind::Inside || !rules.zones[goal.which].aloft) continue;
    const std::vector<vec2>& outline = rules.zones[goal.which].outline;
    const vec2 middle = (outline[0] + outline[outline.size() / 2]) / 2.0F;
    return {words.prompts.bask, core::lifted(middle, rules.roof.height + 1.3F)};
  }
  if (isBasking(evening)) return {};
  return {words.prompts.jump,
          vec3(evening.state.raccoon.position.x, rules.roof.height + 0.6F, rules.roof.max.y + 0.4F)};
}

}  // namespace

Prompt promptFor(const Evening& evening, const Words& words) {
  const State& state = evening.state;
  if (state.act == Act::Crust) {
    const Prop& bait = state.props[evening.rules.story.bait];
    if (bait.place == Prop::Place::Away) return {};
    return {words.prompts.crust, over(evening, bait.position, 0.5F)};
  }
  if (state.act == Act::Charge || state.act == Act::Quarrel) return {words.prompts.watch, std::nullopt};
  if (state.act == Act::Dress) return dressingPrompt(evening, words);
  if (state.act != Act::Play) return {};
  if (evening.tasksLeft() == 0 && !state.stayedOut) return {words.prompts.allDone, std::nullopt};
  if (state.raccoon.onRoof) return roofPrompt(evening, words);
  if (state.guide.task == kNone ||
      (state.guide.prop != kNone && state.props[state.guide.prop].withRaccoon())) {
    return {};
  }
  return {"", over(evening, state.guide.lizard, 0.9F)};
}

void Notepad::unfold(Fold fold, float seconds) {
  fold_ = fold;
  ticksLeft_ = core::ticks(seconds);
}

void Notepad::tick(const Evening& evening, const input::Command& command) {
  ticksLeft_ = glm::max(ticksLeft_ - 1, 0);
  if (ticksLeft_ == 0) fold_ = Fold::Folded;
  const bool back = command.buttons.has(input::Button::Back);
  if (back && !backWasDown_) unfold(fold_ == Fold::Open ? Fold::Folded : Fold::Open, 20);
  backWasDown_ = back;
  if (command.choice != 0 || !listIsOut(evening.state)) return unfold(Fold::Folded, 0);

  const auto isDone = [](const Event& event) { return event.kind == Event::Kind::TaskDone; };
  if (!introduced_ || std::ranges::any_of(evening.state.events, isDone)) unfold(Fold::Shown, 8);
  introduced_ = true;
}

void Notepad::describe(scene::Hud& hud, const Evening& evening, const Words& words) const {
  constexpr std::array kFoldNames{"folded", "shown", "open"};
  const State& state = evening.state;
  if (!listIsOut(state)) return;
  hud.text("list", nameIn(kFoldNames, fold_));
  hud.flag("listOpen", fold_ == Fold::Open);
  hud.flag("listShut", fold_ != Fold::Open);
  hud.text("day", words.editions[state.evening - 1].day);
  setShare(hud, "progress", evening.tasksDone(), evening.tasksDone() + evening.tasksLeft());
  hud.flag("mayLeave", evening.mayLeave() && (evening.tasksLeft() > 0 || state.stayedOut));

  const int current = currentTask(evening);
  int row = 0;
  for (int task = 0; task < state.doneAt.size(); ++task) {
    if (!evening.isTonight(task)) continue;
    const bool done = state.doneAt[task] != kNone;
    hud.text(hud.indexed("task", row), words.tasks[task].text);
    hud.text(hud.indexed("status", row), done ? "done" : task == current ? "next" : "later");
    hud.number(hud.indexed("choice", row), static_cast<float>(done ? kFoldList : kFirstHint + task));
    if (!done) tally(hud, hud.indexed("tally", row), evening.rules.tasks[task].goal, evening);
    ++row;
  }
  if (state.guide.task != kNone && state.guide.asked) {
    hud.text("hint", lineOf(words.tasks[current].hints, state.guide.way));
  } else if (current != kNone) {
    hud.flag("offerHint", state.guide.task != kNone || (fold_ == Fold::Shown && evening.tasksDone() == 0));
  }
}

}  // namespace corner
