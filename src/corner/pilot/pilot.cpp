#include "corner/pilot/pilot.h"

#include <climits>

#include "corner/sim/goals.h"

namespace corner {
namespace {

using input::Command;
using Kind = Step::Kind;

// After its last step, a plan has this long to bear fruit.
constexpr int kOutcomeTicks = core::ticks(8);
constexpr int kReadyingTicks = core::ticks(30);
constexpr int kBlockedTicks = core::ticks(2);
constexpr int kCallingTicks = core::ticks(4);

Command chittering(bool down = true) {
  Command command;
  command.buttons.set(input::Button::Secondary, down);
  return command;
}

}  // namespace

void Pilot::reset() {
  paws_.reset();
  plan_ = nullptr;
  walkedAt_ = INT_MIN;
  failures_ = failuresBefore_ = tasksDone_ = 0;
}

Move Pilot::walkTo(vec2 goal, float reach) {
  if (const Move move = paws_.alight()) return move;
  const vec2 position = evening_.state.raccoon.position;
  const bool resumed = evening_.state.tick != walkedAt_ + 1;
  walkedAt_ = evening_.state.tick;
  if (resumed || glm::distance(position, lastHeadway_) > 0.5F) {
    lastHeadway_ = position;
    headwayAt_ = walkedAt_;
  }
  const Move move = walkedAt_ - headwayAt_ > kBlockedTicks ? std::nullopt : paws_.walkTo(goal, reach);
  if (!move) walkedAt_ = INT_MIN;
  return move;
}

void Pilot::begin(const Plan& plan) {
  plan_ = &plan;
  step_ = kNone;
  stepTicks_ = 0;
  caughtBefore_ = evening_.state.timesCaught;
}

bool Pilot::hasGoneWrong() const {
  if (evening_.state.timesCaught > caughtBefore_) return true;
  if (step_ == kNone) return stepTicks_ > kReadyingTicks;
  if (step_ >= std::ssize(*plan_)) return stepTicks_ > kOutcomeTicks;
  return stepTicks_ > (*plan_)[step_].ticks;
}

Move Pilot::escape() {
  const Raccoon& raccoon = evening_.state.raccoon;
  const int owner = evening_.ownerAt(raccoon.position);
  if (owner == kNone || raccoon.mode != Raccoon::Mode::Free || raccoon.onRoof) return std::nullopt;
  const Person& hunter = evening_.state.people[owner];
  if (hunter.activity != Activity::Chase || glm::distance(hunter.position, raccoon.position) > 3)
    return std::nullopt;
  const Exit exit = evening_.ground.exitFrom(raccoon.position);
  return paws_.walkTo(
      glm::distance(raccoon.position, exit.outside) < 5 ? exit.outside : evening_.rules.raccoon.start, 0.1F);
}

Move Pilot::perform(const Step& step) {
  const Raccoon& raccoon = evening_.state.raccoon;
  switch (step.kind) {
    case Kind::Go:
      return paws_.walkTo(step.point, step.reach);
    case Kind::Take:
      return paws_.take(step.target.index);
    case Kind::Wear:
      return paws_.wear(step.target.index);
    case Kind::Use:
      return paws_.use(step.target.index);
    case Kind::Put:
      return paws_.put(step.target);
    case Kind::Drop:
      // A load lands a little way ahead.
      if (raccoon.carried != kNone && raccoon.pawTicks == 0) {
        if (const Move move = paws_.walkTo(step.point, step.reach + 0.55F)) return move;
      }
      return paws_.drop();
    case Kind::Shed:
      return paws_.shed();
    case Kind::Chitter:
      return stepTicks_ > 0 && raccoon.chitterTicks > 0 ? std::nullopt : Move(chittering());
    case Kind::Wait:
      return stepTicks_ < step.ticks ? Move(Command{}) : std::nullopt;
    case Kind::Until:
      if (isMet(step.goal, evening_) == step.wanted) return std::nullopt;
      return chittering(step.calling && stepTicks_ % kCallingTicks == 0);
    case Kind::If:
      if (isMet(step.goal, evening_) != step.wanted) step_ += step.governs;
      return std::nullopt;
  }
  return std::nullopt;
}

Command Pilot::follow(const Plan& plan) {
  if (plan_ != &plan) begin(plan);
  if (hasGoneWrong()) {
    ++failures_;
    begin(plan);
    return {};
  }
  while (step_ < std::ssize(plan)) {
    if (const Move move = step_ == kNone ? paws_.shed() : perform(plan[step_])) {
      ++stepTicks_;
      const bool idle = move->move == input::Stick{} && !move->buttons.has(input::Button::Primary);
      return idle ? escape().value_or(*move) : *move;
    }
    ++step_;
    stepTicks_ = 0;
  }
  ++stepTicks_;
  return escape().value_or(Command{});
}

const Plan* Pilot::nextPlan() const {
  core::FixedVector<const Plan*, kMaxTasks * 2> plans;
  for (int task = 0; task < evening_.state.doneAt.size(); ++task) {
    if (!evening_.isTonight(task) || evening_.state.doneAt[task] != kNone) continue;
    for (const Plan& plan : playbook_.ways[task]) plans.push(&plan);
  }
  return plans.empty() ? nullptr : plans[(failures_ - failuresBefore_) % plans.size()];
}

Command Pilot::playOn() {
  const State& state = evening_.state;
  if (state.act < Act::Play) return follow(playbook_.opening);
  if (state.act > Act::Play)
    return walkTo(evening_.rules.props[evening_.rules.story.bait].home + vec2(1.5F, 1), 0.4F)
        .value_or(Command{});
  if (evening_.tasksDone() != tasksDone_) {
    tasksDone_ = evening_.tasksDone();
    failuresBefore_ = failures_;
  }
  // It stops to enjoy each one.
  const int lastDone = std::ranges::max(state.doneAt);
  const Plan* plan = nextPlan();
  return plan == nullptr || (lastDone > 0 && state.tick < lastDone + core::ticks(2)) ? Command{}
                                                                                     : follow(*plan);
}

}  // namespace corner
