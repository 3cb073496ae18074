#include "ship/saves.h"

#include "ship/sim/shift.h"

namespace ship {
namespace {

using game::Progress;

std::string key(const char* kind, std::string_view name) {
  return std::string(kind).append(".").append(name);
}
std::string key(const char* kind, const Day& day) { return key(kind, std::to_string(day.number)); }
std::string key(Upgrade upgrade) { return key("upgrade", kUpgradeNames[static_cast<size_t>(upgrade)]); }

// Most facts hold the number of the day on which they came about.
bool before(const Progress& progress, const std::string& name, int day) {
  return progress.get(name) > 0 && progress.get(name) < day;
}

void keepEarliest(Progress& progress, const std::string& name, int day) {
  if (!before(progress, name, day)) progress.set(name, day);
}

const Upgrade* taken(const Day& day, const Progress& progress) {
  for (const Upgrade& offer : day.offers) {
    if (progress.has(key(offer))) return &offer;
  }
  return nullptr;
}

void readMends(const Rules& rules, const Progress& progress, int yesterday, Career& career) {
  int strips = 0;
  for (size_t index = 0; index < rules.deck.fittings.size(); ++index) {
    const Fitting& fitting = rules.deck.fittings[index];
    const std::string tape = key("tape", fitting.id);
    Mend& mend = career.mends[index];
    const bool taped =
        fittingFor(leakOf(fitting.kind)) == fitting.kind && before(progress, tape, rules.day.number);
    if (taped) mend = Mend::Burst;
    if (before(progress, key("shiny", fitting.id), rules.day.number)) mend = Mend::Shiny;
    if (taped && progress.get(tape) == yesterday && ++strips <= kMaxTape) mend = Mend::OldTape;
  }
}

void recordMends(const Rules& rules, const State& state, Progress& progress) {
  const int today = rules.day.number;
  for (int index = 0; index < std::ssize(rules.deck.fittings); ++index) {
    const std::string& id = rules.deck.fittings[index].id;
    if (progress.get(key("tape", id)) == today) progress.erase(key("tape", id));
    if (state.mend(index) == Mend::Taped) progress.set(key("tape", id), today);
    if (state.mend(index) == Mend::Shiny) keepEarliest(progress, key("shiny", id), today);
  }
}

}  // namespace

Career careerFrom(const Rules& rules, const Progress& progress) {
  const int today = rules.day.number;
  Career career{.best = glm::max(progress.get(key("best", rules.day)), 0)};
  int yesterday = 0;
  for (const Day& day : rules.days) {
    if (day.number >= today) break;
    yesterday = day.number;
    if (const Upgrade* upgrade = taken(day, progress)) career.upgrades.add(*upgrade);
  }
  for (size_t trophy = 0; trophy < kTrophyNames.size(); ++trophy) {
    if (before(progress, key("trophy", kTrophyNames[trophy]), today + (rules.day.endless ? 1 : 0)))
      career.shelf.add(static_cast<Trophy>(trophy));
  }
  if (before(progress, "knitter.reported", today)) career.decision = Decision::Reported;
  if (before(progress, "knitter.stool", today)) career.decision = Decision::Stool;
  readMends(rules, progress, yesterday, career);
  return career;
}

void recordShift(const Rules& rules, const State& state, Progress& progress) {
  const Day& day = rules.day;
  if (state.ending != Ending::Relieved && !day.endless) return;
  for (size_t trophy = 0; trophy < kTrophyNames.size(); ++trophy) {
    if (state.career.shelf.has(static_cast<Trophy>(trophy)))
      keepEarliest(progress, key("trophy", kTrophyNames[trophy]), day.number);
  }
  if (day.endless) return progress.raise(key("best", day), state.served);

  progress.set(key("done", day), 1);
  progress.raise(key("stars", day), stars(day, state));
  recordMends(rules, state, progress);
  if (const Decision decision = state.career.decision; decision != Decision::NotYet) {
    progress.erase(decision == Decision::Stool ? "knitter.reported" : "knitter.stool");
    keepEarliest(progress, decision == Decision::Stool ? "knitter.stool" : "knitter.reported", day.number);
  }
  // Someone who leaves before choosing is issued the first.
  if (day.offers.empty() || (!state.movingOn && taken(day, progress) != nullptr)) return;
  for (const Upgrade offer : day.offers) progress.erase(key(offer));
  progress.set(key(day.offers[state.offerTaken]), day.number);
}

std::vector<game::Chapter> chaptersFrom(const Rules& rules, const Progress& progress) {
  std::vector<game::Chapter> chapters;
  for (const Day& day : rules.days) {
    game::Chapter chapter{.number = day.number,
                          .name = day.name,
                          .open = chapters.empty() || chapters.back().finished,
                          .finished = progress.get(key("done", day)) > 0,
                          .daily = day.endless};
    for (int star = 0; chapter.finished && star < std::ssize(day.starShares); ++star)
      chapter.earned += star < progress.get(key("stars", day)) ? "★" : "☆";
    if (const int best = progress.get(key("best", day)); best > 0) chapter.earned = std::to_string(best);
    chapters.push_back(std::move(chapter));
  }
  return chapters;
}

}  // namespace ship
