// Plays through the player's own commands, by following the playbook. Autoplay and the tests share it.
// A plan that goes wrong is begun again, so being caught or robbed of a prop only costs time.
#pragma once

#include "corner/pilot/paws.h"
#include "corner/pilot/playbook.h"

namespace corner {

class Pilot {
 public:
  // Both must outlive it.
  Pilot(const Evening& evening, const Playbook& playbook)
      : evening_(evening), playbook_(playbook), paws_(evening) {}

  void reset();
  // Nothing once the raccoon is within `reach`, or has come up against a shut door.
  Move walkTo(vec2 goal, float reach);
  input::Command follow(const Plan& plan);
  // Works down the list. When one way fails it tries the next, and then another task.
  input::Command playOn();

  // Since `reset`: how many plans have gone wrong, and how far it is through the present one.
  [[nodiscard]] int failures() const { return failures_; }
  [[nodiscard]] int step() const { return step_; }

 private:
  void begin(const Plan& plan);
  [[nodiscard]] bool hasGoneWrong() const;
  [[nodiscard]] const Plan* nextPlan() const;
  // With nothing else to do, it steps over the line from whoever is after it.
  Move escape();
  Move perform(const Step& step);

  const Evening& evening_;
  const Playbook& playbook_;
  Paws paws_;
  const Plan* plan_ = nullptr;
  // kNone while it gets its paws free, before the first step.
  int step_ = kNone;
  int stepTicks_ = 0;
  int failures_ = 0;
  // What `timesCaught` and `failures_` were when the plan and the task began.
  int caughtBefore_ = 0;
  int failuresBefore_ = 0;
  int tasksDone_ = 0;
  // For `walkTo`: the tick of its last call, and where and when it last got somewhere.
  int walkedAt_ = 0;
  vec2 lastHeadway_{0};
  int headwayAt_ = 0;
};

}  // namespace corner
