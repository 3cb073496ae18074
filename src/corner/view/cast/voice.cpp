#include "corner/view/cast/voice.h"

#include "corner/view/cast/poses.h"

namespace corner {
namespace {

using figure::Gesture;

constexpr int kSpeechTicks = core::ticks(2.4F);
constexpr int kTurnTicks = core::ticks(2.3F);
constexpr float kEarshot = 6;

const Manner& mannerOf(const Part& part, Activity activity) {
  return part.manners[static_cast<size_t>(activity)];
}

}  // namespace

const Beat* currentBeat(const State& state, const Words& words) {
  if (state.stayedOut) return nullptr;
  const Beat* current = nullptr;
  for (const Beat& beat : words.scripts[static_cast<size_t>(state.act)]) {
    if (state.actTicks >= beat.tick && state.actTicks < beat.tick + core::ticks(3)) current = &beat;
  }
  return current;
}

void Voice::say(std::string_view line) {
  if (line.empty()) return;
  speech_ = line;
  speechTicks_ = kSpeechTicks;
}

// They take turns, by the clock of whoever has been at it longest.
void Voice::argue(const Evening& evening, const Part& part, int index) {
  const auto& people = evening.state.people;
  int sides = 0;
  int rank = 0;
  int longest = 0;
  for (int other = 0; other < people.size(); ++other) {
    if (people[other].activity != Activity::Argue) continue;
    if (glm::distance(people[other].position, people[index].position) > kEarshot) continue;
    if (other < index) ++rank;
    ++sides;
    longest = glm::max(longest, people[other].ticks);
  }
  const int turn = longest / kTurnTicks;
  const int round = turn / sides + 2 * evening.state.arguments;
  speechTicks_ = 0;
  if ((turn + evening.state.arguments) % sides != rank) return;
  say(lineOf(turn % sides == 0 ? part.accusations : part.retorts, round));
  atPole_ = speech_.find("pole") != std::string_view::npos;
}

void Voice::followScript(const State& state, const Words& words, int index) {
  const Beat* beat = currentBeat(state, words);
  // Nobody talks over a set piece.
  if (beat != nullptr || state.act < Act::Spotlight) speechTicks_ = 0;
  if (state.act >= Act::Van && !state.stayedOut) thought_ = "";
  if (beat == nullptr) return;
  atPole_ = beat->atPole;
  if (beat->who != index) return;
  say(beat->says);
  speechTicks_ = core::ticks(0.65F);
  pose_ = beat->pose;
}

void Voice::tick(const Evening& evening, const Words& words, int index) {
  const State& state = evening.state;
  const Person& person = state.people[index];
  const Part& part = words.cast[index];
  if (speechTicks_ > 0) --speechTicks_;
  if (person.activity != activity_) {
    const bool resumed = activity_ == Activity::Balk && person.activity == Activity::Chase;
    activity_ = person.activity;
    if (!resumed) say(lineOf(mannerOf(part, activity_).lines, linesSaid_[static_cast<size_t>(activity_)]++));
  }
  const bool atStop = activity_ == Activity::Routine && person.arrivedTicks > 0;
  const Manner& manner = atStop ? part.stops[person.routineStop] : mannerOf(part, activity_);
  const bool overheard = glm::distance(person.position, state.raccoon.position) < kEarshot;
  if (atStop && overheard && person.arrivedTicks == core::ticks(1)) say(lineOf(manner.lines, asides_++));
  for (const Event& event : state.events) {
    if (event.who != Thing::person(index)) continue;
    if (event.kind == Event::Kind::Ticketed) say(lineOf(part.fined, asides_++));
    if (event.kind == Event::Kind::Shooed) say(lineOf(part.shoos, asides_++));
  }

  pose_ = manner.pose;
  thought_ = manner.thought;
  atPole_ = activity_ == Activity::Claim;
  if (activity_ == Activity::Answer && person.summons.label != kNone) {
    thought_ = words.labels[person.summons.label].thought;
  } else if (person.listenTicks > 0 && activity_ != Activity::Sleep) {
    thought_ = mannerOf(part, Activity::Investigate).thought;
  }
  if (activity_ == Activity::Routine && person.wetTicks > 0) pose_ = poseOf(Gesture::Slump);
  // Stopping dead takes some windmilling.
  if (activity_ == Activity::Balk && person.ticks < core::ticks(0.6F)) pose_ = poseOf(Gesture::Flail);

  if (!state.stayedOut && !words.scripts[static_cast<size_t>(state.act)].empty()) {
    followScript(state, words, index);
  } else if (activity_ == Activity::Argue) {
    argue(evening, part, index);
  }
}

}  // namespace corner
