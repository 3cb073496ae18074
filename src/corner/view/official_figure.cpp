#include "corner/view/official_figure.h"

namespace corner {
namespace {

using figure::Gesture;

constexpr int kSpeechTicks = core::ticks(2.4F);

}  // namespace

void OfficialFigure::appear(const Evening& evening, const Art& art, int index) {
  *this = {};
  index_ = index;
  activity_ = evening.state.officials[index].activity;
  person_.appear(art.cast[index].build, perform(evening, art), index);
}

void OfficialFigure::react(const Official& official, const Manner& manner) {
  const bool resumed = activity_ == Activity::Balk && official.activity == Activity::Chase;
  activity_ = official.activity;
  if (activity_ == Activity::Startled || activity_ == Activity::Soaked) person_.startle(1.2F);
  if (activity_ == Activity::Alert || activity_ == Activity::Balk || activity_ == Activity::Answer)
    person_.startle(0.5F);
  if (manner.lines.empty() || resumed) return;
  speech_ = manner.lines[linesSaid_[static_cast<size_t>(activity_)]++ % manner.lines.size()];
  speechTicks_ = kSpeechTicks;
}

void OfficialFigure::argue(figure::Intent& intent, const Evening& evening, const Art& art) {
  const Official& official = evening.state.officials[index_];
  const int count = evening.state.arguments;
  const auto& beats = art.arguments[count == 0 ? 0 : 1 + (count - 1) % (art.arguments.size() - 1)];
  const int lasts = count == 0 ? evening.rules.openingTicks : evening.rules.argumentTicks;
  // After the last word, both just point.
  const size_t now = official.ticks * (beats.size() + 1) / lasts;
  intent.attention = core::lifted(evening.state.officials[official.rival].position, 1.5F);
  speechTicks_ = 0;
  if (now >= beats.size()) return;
  const Beat& beat = beats[now];
  if (beat.points == Beat::Target::Camera) intent.attention = evening.rules.watcher.eye;
  if (beat.points == Beat::Target::Mess) intent.attention = core::lifted(official.focus, 0.4F);
  thought_ = "";
  if (beat.who != index_) {
    intent.gesture = now % 2 == 0 ? Gesture::FoldArms : Gesture::HandsOnHips;
    return;
  }
  speech_ = beat.says;
  speechTicks_ = kSpeechTicks;
}

figure::Intent OfficialFigure::perform(const Evening& evening, const Art& art) {
  const Official& official = evening.state.officials[index_];
  const Raccoon& raccoon = evening.state.raccoon;
  const Character& character = art.cast[index_];
  const bool atStop = activity_ == Activity::Routine && official.arrivedTicks > 0;
  const Manner& manner =
      atStop ? character.stops[official.routineStop] : character.manners[static_cast<size_t>(activity_)];
  figure::Intent intent{core::lifted(official.position, kFloor), official.heading, manner.gesture};
  thought_ = manner.thought;

  if (activity_ == Activity::Argue) {
    argue(intent, evening, art);
  } else if (official.listenTicks > 0) {
    intent.attention = core::lifted(official.focus, 0.5F);
    thought_ = character.manners[static_cast<size_t>(Activity::Puzzled)].thought;
  } else if (activity_ == Activity::Routine || activity_ == Activity::Halt) {
    // Being fooled does not stop them staring.
    const bool near = glm::distance(raccoon.position, official.position) < 3.5F && raccoon.worn != kNone;
    if (near) intent.attention = core::lifted(raccoon.position, 0.6F);
    if (intent.gesture == Gesture::Reach)
      intent.attention = intent.position + core::lifted(core::forward(official.heading), 0);
    if (official.wetTicks > 0) intent.gesture = Gesture::Slump;
  } else if (activity_ != Activity::PutAway && activity_ != Activity::Evict &&
             activity_ != Activity::Soaked) {
    intent.attention = core::lifted(official.focus, 0.4F);
  }
  // Stopping dead takes some windmilling.
  if (activity_ == Activity::Balk && official.ticks < core::ticks(0.6F)) intent.gesture = Gesture::Flail;
  intent.talking = speechTicks_ > core::ticks(0.8F);
  return intent;
}

void OfficialFigure::tick(const Evening& evening, const Art& art) {
  const Official& official = evening.state.officials[index_];
  if (speechTicks_ > 0) --speechTicks_;
  if (official.activity != activity_)
    react(official, art.cast[index_].manners[static_cast<size_t>(official.activity)]);
  person_.tick(perform(evening, art));
}

}  // namespace corner
