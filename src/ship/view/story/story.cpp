#include "ship/view/story/story.h"

#include <utility>

namespace ship {

bool Story::talking(int role) const {
  return line() != nullptr && line_->who == role &&
         speakingFor_ > glm::min(core::ticks(1.2F), line_->lasts / 3);
}

void Story::say(const Step& line, bool scripted) {
  line_ = &line;
  speakingFor_ = line.lasts;
  scripted_ = scripted;
}

void Story::remark(const Step& line, bool urgent) {
  if (speakingFor_ > 0 && scripted_ && urgent) {
    pending_ = &line;
  } else {
    say(line, false);
  }
}

void Story::hear(const Moment& now, const Signal& signal) {
  const Script& script = now.show.script;
  for (const Scene& scene : script.scenes) {
    if (!scene.cue.hears(signal, now.rules, now.state)) continue;
    if (!scene.staged) {
      waiting_.push(&scene);
      return;
    }
    const auto said = said_;
    *this = {};
    said_ = said;
    staged_ = scene_ = &scene;
    return;
  }
  for (size_t index = 0; index < script.remarks.size() && staged_ == nullptr; ++index) {
    const Remark& each = script.remarks[index];
    if (!each.cue.hears(signal, now.rules, now.state)) continue;
    // A cue with no lines asks for silence.
    if (each.lines.empty()) return;
    if (said_[index] == each.lines.size()) continue;
    if (!each.urgent && (speakingFor_ > 0 || scene_ != nullptr)) return;
    // Each day starts elsewhere in a list that every day shares.
    const size_t first = each.cue.day == 0 ? now.rules.day.number % 7 : 0;
    return remark(each.lines[(first + said_[index]++) % each.lines.size()], each.urgent);
  }
}

void Story::advance(const Moment& now, bool skipping) {
  while (scene_ != nullptr && (stepLeft_ == 0 || skipping)) {
    if (nextStep_ == scene_->steps.size()) {
      scene_ = nullptr;
      break;
    }
    const Step& step = scene_->steps[nextStep_++];
    if (!holds(step.condition, now.state)) continue;
    begun_.push(&step);
    stepLeft_ = step.lasts;
    if (!step.says.empty()) say(step, true);
    if (step.take) {
      take_ = *step.take;
      takeAge_ = 0;
    }
  }
  if (!skipping) return;
  speakingFor_ = stepLeft_ = 0;
  takeAge_ = take_.lasts;
}

void Story::tick(const Moment& now, const Signals& signals) {
  const State& state = now.state;
  begun_.clear();
  ++takeAge_;
  if (speakingFor_ > 0) --speakingFor_;
  if (stepLeft_ > 0) --stepLeft_;
  const bool won = state.ending == Ending::Relieved;
  if (staged_ != nullptr && !won && state.phase != Phase::Deciding) {
    staged_ = scene_ = nullptr;
    speakingFor_ = stepLeft_ = 0;
  }
  for (const Signal& signal : signals) hear(now, signal);
  if (won && staged_ == nullptr) hear(now, {"won", ""});

  if (speakingFor_ == 0 && pending_ != nullptr) say(*std::exchange(pending_, nullptr), false);
  if (scene_ == nullptr && staged_ == nullptr && !waiting_.empty()) {
    scene_ = waiting_[0];
    waiting_.removeAt(0);
    nextStep_ = 0;
  }

  // Talk waits for a remark to end, and for the player's hands to be free.
  if (staged_ != nullptr || (speakingFor_ == 0 && !state.player.working()))
    advance(now, performing() && state.lastCommand.choice == kSkipScene);
  asking_ = state.phase == Phase::Deciding && scene_ == nullptr;
}

Shot Story::shot(float blend, bool reducedMotion) const {
  const float time = (static_cast<float>(takeAge_) + blend) / static_cast<float>(take_.lasts);
  const float share = reducedMotion ? (time < 0.5F ? 0 : 1) : glm::smoothstep(0.0F, 1.0F, time);
  const Shot &from = take_.from, &to = take_.to;
  return {glm::mix(from.eye, to.eye, share), glm::mix(from.focus, to.focus, share),
          glm::mix(from.frames, to.frames, share)};
}

}  // namespace ship
