// Plays the script: who is speaking, which scene is on, and what its camera does. It changes nothing in the
// rules.
#pragma once

#include "ship/view/show.h"

namespace ship {

// The Command::choice that cuts a staged scene short. The rules ignore it.
constexpr uint8_t kSkipScene = 99;

class Story {
 public:
  void tick(const Moment& now, const Signals& signals);

  // Null between lines. A question stays until it is answered.
  [[nodiscard]] const Step* line() const { return speakingFor_ > 0 || asking_ ? line_ : nullptr; }
  // Whether the speaker's mouth is still moving.
  [[nodiscard]] bool talking(int role) const;
  // The steps that this tick began.
  [[nodiscard]] std::span<const Step* const> begun() const { return {begun_.begin(), begun_.end()}; }

  // The scene that has the camera. It keeps it after its last step, behind a question or the result.
  [[nodiscard]] const Scene* staged() const { return staged_; }
  [[nodiscard]] bool performing() const { return staged_ != nullptr && scene_ != nullptr; }
  [[nodiscard]] Shot shot(float blend, bool reducedMotion) const;

 private:
  void hear(const Moment& now, const Signal& signal);
  void remark(const Step& line, bool urgent);
  void say(const Step& line, bool scripted);
  void advance(const Moment& now, bool skipping);

  core::FixedVector<const Scene*, 6> waiting_;
  const Scene* scene_ = nullptr;
  const Scene* staged_ = nullptr;
  size_t nextStep_ = 0;
  int stepLeft_ = 0;
  core::FixedVector<const Step*, 96> begun_;
  Take take_;
  int takeAge_ = 0;

  const Step* line_ = nullptr;
  int speakingFor_ = 0;
  // A scene's line is never talked over: an urgent remark waits for it.
  bool scripted_ = false;
  bool asking_ = false;
  const Step* pending_ = nullptr;
  std::array<uint8_t, kMaxRemarks> said_{};
};

}  // namespace ship
