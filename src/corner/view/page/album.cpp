#include "corner/view/page/album.h"

#include <cstdio>

namespace corner {
namespace {

using Story = Snapshot::Story;

const Caption& captionOf(const Snapshot& snapshot, const Words& words) {
  if (snapshot.which != kNone && snapshot.story == Story::Label) return words.labels[snapshot.which].caption;
  if (snapshot.which != kNone && snapshot.story == Story::Task) return words.tasks[snapshot.which].caption;
  return nameIn(words.stories, snapshot.story);
}

}  // namespace

void Album::clear() { photos_ = {}; }

// The last photograph is of the first disguise, or failing that a pest. The others are the best and latest of
// the rest, so that the three are seldom of one escapade.
void Album::consider(const Snapshot& snapshot) {
  const auto worth = [](const Photo& photo) {
    return std::pair(photo.kept ? static_cast<int>(photo.of.story) : -1, photo.of.tick);
  };
  Photo* photo = &photos_.back();
  if (snapshot.story == Story::Label) {
    if (photo->kept && photo->of.which != kBareLabel) return;
  } else {
    photo = &photos_[snapshot.story == Story::Owner || worth(photos_[0]) <= worth(photos_[1]) ? 0 : 1];
    if (worth(*photo).first > static_cast<int>(snapshot.story)) return;
  }
  *photo = {true, snapshot, snapshot.story == Story::Label ? 18 : snapshot.story == Story::Task ? 24 : 0};
}

void Album::tick(const Evening& evening) {
  const State& state = evening.state;
  for (const Event& event : state.events) {
    if (event.kind == Event::Kind::Photographed) consider(state.snapshots[event.which]);
  }
  for (int index = 0; index < kPhotos; ++index) {
    Photo& photo = photos_[index];
    if (photo.ticksLeft > 0) photo.ticksLeft = evening.won() ? 0 : photo.ticksLeft - 1;
    if (photo.kept || !evening.won()) continue;
    // With nothing better to print, the editor sends somebody out now.
    const Thing subject = index == 0 ? Thing::raccoon() : Thing::person(index - 1);
    photo = {true, Snapshot{index == 0 ? Story::Task : Story::Label, kNone, subject, {}, 0, state.tick}, 0};
  }
}

std::optional<int> Album::takeDue() {
  for (int index = 0; index < kPhotos; ++index) {
    if (photos_[index].ticksLeft != 0) continue;
    photos_[index].ticksLeft = kNone;
    return index;
  }
  return std::nullopt;
}

void Album::describe(scene::Hud& hud, const Evening& evening, const Words& words) const {
  const State& state = evening.state;
  const Edition& edition = words.editions[state.evening - 1];
  hud.flag("newsletter", true);
  hud.flag("tomorrow", state.evening < kEvenings);
  hud.flag("theEnd", state.evening == kEvenings);
  hud.text("day", edition.day);
  hud.text("headline", edition.headline);
  hud.text("notice", edition.notice);
  hud.number("sightings", static_cast<float>(state.sightings));
  hud.number("arguments", static_cast<float>(state.arguments));
  hud.number("caught", static_cast<float>(state.timesCaught));
  for (int index = 0; index < kPhotos; ++index) {
    const Snapshot& snapshot = photos_[index].of;
    const Caption& caption = captionOf(snapshot, words);
    hud.text(hud.indexed("tag", index), caption.tag);
    hud.text(hud.indexed("caption", index), caption.text);
    // Every evening starts at ten to eight.
    const int seconds = (19 * 60 + 50) * 60 + snapshot.tick / core::kTicksPerSecond;
    std::array<char, 32> stamp{};
    std::snprintf(stamp.data(), stamp.size(), "#%d  %02d:%02d:%02d", snapshot.watcher + 1,
                  seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
    hud.text(hud.indexed("stamp", index), stamp.data());
  }
}

}  // namespace corner
