#include "ship/view/hud/sheets.h"

#include "ship/sim/shift.h"

namespace ship {
namespace {

constexpr int kOpeningTime = core::ticks(3.6F);

// hud.html has these as its buttons' data-choice.
static_assert(static_cast<int>(Choice::FirstOffer) == 1 && static_cast<int>(Choice::Tape) == 4 &&
              static_cast<int>(Choice::Report) == 5 && static_cast<int>(Choice::Stool) == 6 &&
              static_cast<int>(Choice::Continue) == 7 && static_cast<int>(Choice::FromBell) == 8);

void describeOffers(const Moment& now, scene::Hud& hud) {
  const std::vector<Upgrade>& offers = now.rules.day.offers;
  hud.flag("offering", !offers.empty());
  hud.flag("onward", offers.empty());
  for (int index = 0; index < std::ssize(offers); ++index) {
    const Words::Gift& gift = now.show.words.upgrades.of(offers[index]);
    hud.number(hud.indexed("offerChoice", index),
               static_cast<float>(static_cast<int>(Choice::FirstOffer) + index));
    hud.text(hud.indexed("offer", index), gift.label.title);
    hud.text(hud.indexed("offerLine", index), gift.label.line);
    hud.text(hud.indexed("offerIcon", index), gift.icon);
  }
}

// The endless shift has a score where the others have stars.
void describeScore(const Moment& now, scene::Hud& hud) {
  const State& state = now.state;
  const Words& words = now.show.words;
  const bool record = state.served > state.career.best;
  hud.text("result", "scored");
  hud.text("title", words.endings.of(state.ending).title);
  hud.text("verdict", words.day(now.rules.day.number)
                          .verdicts[glm::min(state.clock / core::ticks(240), 2) + (record ? 1 : 0)]);
  hud.number("best", static_cast<float>(glm::max(state.served, state.career.best)));
  hud.flag("record", record);
  hud.minutes("lasted", state.clock / core::kTicksPerSecond);
}

}  // namespace

void describeOpening(const Moment& now, scene::Hud& hud) {
  if (now.state.tick >= kOpeningTime || now.state.player.inCloseUp()) return;
  const Words::Titled& opening = now.show.words.day(now.rules.day.number).opening;
  hud.text("opening", opening.title);
  hud.text("openingLine", opening.line);
  hud.number("openingAge", static_cast<float>(now.state.tick) / kOpeningTime);
}

void describeResult(const Moment& now, scene::Hud& hud) {
  const State& state = now.state;
  const Day& day = now.rules.day;
  const Words& words = now.show.words;
  hud.number("repairs", static_cast<float>(state.totalRepairs()));
  if (day.endless) return describeScore(now, hud);
  hud.number("share", std::floor(state.servedShare() * 100));
  if (state.lost()) {
    hud.text("result", "lost");
    hud.text("title", words.endings.of(state.ending).title);
    hud.text("verdict", words.endings.of(state.ending).line);
    hud.minutes("bellAt", (day.length - state.bellAt) / core::kTicksPerSecond);
    return;
  }
  const int earned = stars(day, state);
  hud.text("result", "won");
  hud.text("title", words.ratings[earned]);
  hud.text("verdict", words.day(day.number).verdicts[earned]);
  for (int star = 0; star < std::ssize(day.starShares); ++star) {
    hud.flag(hud.indexed("star", star), star < earned);
    hud.number(hud.indexed("needs", star), std::round(day.starShares[star] * 100));
  }
  describeOffers(now, hud);
}

}  // namespace ship
