// The newsletter: the watchers' pictures of this evening's play, kept as frames, and the words round them.
#pragma once

#include <span>

#include "corner/sim/evening.h"
#include "corner/view/words.h"
#include "scene/frame.h"
#include "scene/hud.h"

namespace corner {

class Album {
 public:
  static constexpr int kPhotos = 3;

  void clear();
  // Decides which of this tick's snapshots are worth printing.
  void tick(const Evening& evening);

  // A photograph that is to be taken now. Each is given once.
  std::optional<int> takeDue();
  [[nodiscard]] const Snapshot& snapshotOf(int photo) const { return photos_[photo].of; }
  scene::Frame& frameOf(int photo) { return frames_[photo]; }

  [[nodiscard]] std::span<const scene::Frame> frames() const { return frames_; }
  void describe(scene::Hud& hud, const Evening& evening, const Words& words) const;

 private:
  struct Photo {
    bool kept = false;
    Snapshot of;
    // Until it is taken, which is once everybody has had time to react.
    int ticksLeft = kNone;
  };

  void consider(const Snapshot& snapshot);

  std::array<Photo, kPhotos> photos_;
  std::array<scene::Frame, kPhotos> frames_;
};

}  // namespace corner
