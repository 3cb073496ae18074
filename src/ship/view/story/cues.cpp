#include "ship/view/story/cues.h"

namespace ship {
namespace {

enum class Detail : uint8_t { None, Fault, Twist, Task, Trophy, Branch };

struct Meaning {
  const char* id;
  Detail detail;
  // Those without one are read from the state.
  std::optional<Happening> happening;
};

constexpr std::array kMeanings = std::to_array<Meaning>({
    {"start", Detail::None, {}},
    {"won", Detail::None, {}},
    {"collapsing", Detail::None, {}},
    {"started", Detail::Fault, Happening::FaultStarted},
    {"repaired", Detail::Fault, Happening::Repaired},
    {"taped", Detail::Fault, Happening::Taped},
    {"burst", Detail::None, Happening::TapeBurst},
    {"slip", Detail::Task, Happening::Slip},
    {"advanced", Detail::Task, Happening::Advanced},
    {"rang", Detail::None, Happening::KnockRang},
    {"thudded", Detail::None, Happening::KnockThudded},
    {"found", Detail::Trophy, Happening::TrophyFound},
    {"meddled", Detail::None, Happening::Meddled},
    {"skidded", Detail::None, Happening::Skidded},
    {"gaveUp", Detail::None, Happening::GaveUp},
    {"shorted", Detail::None, Happening::PumpTripped},
    {"caughtClog", Detail::None, Happening::ScaleCaughtClog},
    {"driedOut", Detail::None, Happening::TrapDriedOut},
    {"watchRestarted", Detail::None, Happening::WatchRestarted},
    {"warned", Detail::Twist, Happening::TwistWarned},
    {"began", Detail::Twist, Happening::TwistBegan},
    {"ended", Detail::Twist, Happening::TwistEnded},
    {"rush", Detail::None, Happening::RushBegan},
    {"tankHigh", Detail::None, Happening::TankHigh},
    {"tankFull", Detail::None, Happening::TankFull},
    {"tankOpened", Detail::None, Happening::TankOpened},
    {"tankChained", Detail::None, Happening::TankChained},
    {"gasAlarm", Detail::None, Happening::GasAlarm},
    {"bucketHit", Detail::None, Happening::BucketHit},
    {"headNamed", Detail::Branch, Happening::InspectorNamedHead},
    {"passed", Detail::None, Happening::InspectionPassed},
    {"failed", Detail::None, Happening::InspectionFailed},
    {"knitterFound", Detail::None, Happening::KnitterFound},
    {"decided", Detail::None, Happening::Decided},
    {"hatFlushed", Detail::None, Happening::HatFlushed},
    {"hatTurned", Detail::None, Happening::HatTurned},
    {"hatSlipped", Detail::None, Happening::HatSlipped},
    {"hatCaught", Detail::None, Happening::HatCaught},
    {"restarted", Detail::None, Happening::Restarted},
});

constexpr int kStartAt = core::ticks(0.2F);

std::span<const char* const> namesOf(Detail detail) {
  switch (detail) {
    case Detail::Fault:
      return kFaultNames;
    case Detail::Twist:
      return kTwistNames;
    case Detail::Task:
      return kTaskNames;
    case Detail::Trophy:
      return kTrophyNames;
    default:
      return {};
  }
}

std::string_view detailOf(Detail detail, const Event& event, const Rules& rules, const State& state) {
  switch (detail) {
    case Detail::Fault:
      return kFaultNames[static_cast<size_t>(event.fault)];
    case Detail::Twist:
      return kTwistNames[static_cast<size_t>(event.twist)];
    case Detail::Task:
      return kTaskNames[static_cast<size_t>(state.player.job.task)];
    case Detail::Trophy:
      return kTrophyNames[static_cast<size_t>(state.trophy)];
    case Detail::Branch:
      return rules.deck.branches[state.inspector.branch].id;
    default:
      return "";
  }
}

}  // namespace

Signals signalsOf(const Rules& rules, const State& state) {
  Signals signals;
  if (state.tick == kStartAt && state.restarts == 0) signals.push({"start", ""});
  if (state.phase == Phase::Shift && state.collapsingFor == core::ticks(1)) signals.push({"collapsing", ""});
  for (const Event& event : state.events) {
    const auto meaning = std::ranges::find(kMeanings, event.what, &Meaning::happening);
    if (meaning != kMeanings.end())
      signals.push({meaning->id, detailOf(meaning->detail, event, rules, state), event.fitting});
  }
  return signals;
}

Condition readCondition(const core::Node& node) {
  constexpr std::array kNames{"stool", "reported"};
  return node ? static_cast<Condition>(1 + node.oneOf(kNames)) : Condition::Always;
}

bool holds(Condition condition, const State& state) {
  const bool reported = state.career.decision == Decision::Reported;
  return condition == Condition::Always || reported == (condition == Condition::Reported);
}

bool Cue::hears(const Signal& signal, const Rules& rules, const State& state) const {
  return signal.what == what && (which.empty() || signal.which == which) &&
         (day == 0 || day == rules.day.number) && holds(condition, state);
}

Cue readCue(const core::Node& node, const Deck& deck) {
  const core::Node on = node["on"];
  const std::string text = on.text();
  const size_t space = text.find(' ');
  Cue cue{text.substr(0, space), space == std::string::npos ? "" : text.substr(space + 1),
          node["day"].integerOr(0, 1, 999), readCondition(node["if"])};
  const int index = core::indexOf(kMeanings, cue.what);
  if (index < 0) {
    on.expected("one of " + core::listNames(kMeanings));
  } else if (const Detail detail = kMeanings[index].detail; !cue.which.empty()) {
    const bool branch = detail == Detail::Branch;
    if ((branch ? core::indexOf(deck.branches, cue.which) : core::indexOf(namesOf(detail), cue.which)) < 0) {
      on.expected("\"" + cue.what + "\" alone, or with one of " +
                  (branch ? core::listNames(deck.branches) : core::listNames(namesOf(detail))));
    }
  }
  return cue;
}

}  // namespace ship
