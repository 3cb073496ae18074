#include "ship/sim/day.h"

#include <climits>

namespace ship {
namespace {

using core::Node;

int readTime(const Node& seconds, float least = 0.1F) { return core::ticks(seconds.number(least, 3600)); }

int readMoment(const Node& seconds, const Day& day) {
  const int moment = readTime(seconds, 0);
  if (!day.endless && moment >= day.length) seconds.fail("this is past the end of the shift");
  return moment;
}

Span readSpan(const Node& node) {
  const Span span{readTime(node["least"]), readTime(node["most"])};
  if (span.most < span.least) node["most"].expected("no less than \"least\"");
  return span;
}

Pace readPace(const Node& node) {
  return {readTime(node["sailorEvery"]), node["pilots"].number(0, 1), node["faultCap"].integer(0, 8)};
}

// A value from a day's own file, or else from the file that all days share.
struct Setting {
  Node own;
  Node shared;

  [[nodiscard]] Setting in(std::string_view key) const { return {own ? own[key] : own, shared[key]}; }
  Node operator[](std::string_view key) const {
    const Setting member = in(key);
    return member.own ? member.own : member.shared;
  }
};

Plant readPlant(const Setting& node) {
  const Plant plant{.pumps = node["pumps"].integer(1, 4),
                    .pumpRate = node["pumpRate"].number(0, 10),
                    .pumpLimit = node["pumpLimit"].number(1, 30),
                    .cutIn = node["cutIn"].number(0, 30),
                    .cutOut = node["cutOut"].number(0, 30),
                    .nominal = node["nominal"].number(1, 30),
                    .flushCost = node["flushCost"].number(0, 10),
                    .flushNeeds = node["flushNeeds"].number(0, 30),
                    .stuckValveLeak = node["stuckValveLeak"].number(0, 10),
                    .crackLeak = node["crackLeak"].number(0, 10),
                    .tankPerFlush = node["tankPerFlush"].number(0, 1)};
  if (plant.cutOut <= plant.cutIn) node["cutOut"].expected("more than \"cutIn\"");
  return plant;
}

void readSettings(const Setting& file, Day& day) {
  day.plant = readPlant(file.in("plant"));
  day.collapseVacuum = file.in("collapse")["under"].number(0, 30);
  day.collapseTime = readTime(file.in("collapse")["for"]);
  day.sprayTripsPump = readTime(file["sprayTripsPump"]);
  day.frothTripsPump = readTime(file["frothTripsPump"]);
  day.scaleCatchesClog = readTime(file["scaleCatchesClog"]);
  day.isolationDriesTrap = readTime(file["isolationDriesTrap"]);
  day.gasTime = readTime(file["gasFillsBadge"]);

  const vec3 stars = file["stars"].triple();
  day.starShares = {stars.x, stars.y, stars.z};
  if (stars.x < 0 || stars.x > stars.y || stars.y > stars.z || stars.z > 1) {
    file["stars"].expected("three rising shares from 0 to 1");
  }
  const Setting sailors = file.in("sailors");
  day.patience = readTime(sailors["patience"]);
  day.pilotPatience = readTime(sailors["pilotPatience"]);
  day.pilotWorth = sailors["pilotWorth"].integer(1, 10);
  day.visit = readSpan(sailors["visit"]);
  day.inspectionWorth = file.in("worth")["inspection"].integer(0, 100);
  day.reportWorth = file.in("worth")["report"].integer(0, 100);
  day.leverWorth = file.in("worth")["lever"].integer(0, 100);
}

void readSchedule(const Node& list, const Deck& deck, Day& day) {
  for (const Node& entry : list.items()) {
    const auto kind = static_cast<FaultKind>(entry["kind"].oneOf(kFaultNames));
    ScriptedFault fault{readMoment(entry["at"], day), kind, placeFor(deck, kind, entry["at_id"].text())};
    if (kind == FaultKind::LineClog && entry["trophy"])
      fault.trophy = static_cast<Trophy>(entry["trophy"].oneOf(kTrophyNames));
    if (fault.fitting < 0) entry["at_id"].expected("one of " + placesFor(deck, fault.kind));
    if (!day.schedule.empty() && fault.at < day.schedule.back().at) {
      entry["at"].expected("a time no earlier than the fault before it");
    }
    day.schedule.push_back(fault);
  }
}

void readTwists(const Node& list, Day& day) {
  for (const Node& entry : list.items()) {
    const ScriptedTwist twist{day.endless ? 0 : readMoment(entry["at"], day),
                              static_cast<Twist>(entry["twist"].oneOf(kTwistNames)),
                              entry["warning"] ? readTime(entry["warning"]) : 0, readTime(entry["lasts"])};
    if (!day.endless && twist.at + twist.warning + twist.lasts > day.length)
      entry["lasts"].fail("this runs past the end of the shift");
    if (!day.twists.empty() && twist.at < day.twists.back().at)
      entry["at"].expected("a time no earlier than the twist before it");
    if (twist.twist == Twist::Hat && (day.chase.empty() || day.endless))
      entry["twist"].fail("the hat needs a \"chase\", and a shift with an end");
    day.twists.push_back(twist);
  }
}

void readChase(const Node& list, const Deck& deck, Day& day) {
  const std::vector<Node> legs = list.items();
  for (const Node& entry : legs) {
    const bool last = &entry == &legs.back();
    const Leg leg{entry["to"].oneOf(deck.fittings), readTime(entry["travels"]),
                  last ? 0 : readTime(entry["lodges"])};
    if (deck.fittings[leg.to].kind != (last ? FittingKind::Cleanout : FittingKind::Lever))
      entry["to"].expected(last ? "a cleanout, as the last stop" : "a lever");
    day.chase.push_back(leg);
  }
}

// Once the hat has gone down, the rest of the shift is the chase.
void checkFinale(const Node& file, const Day& day) {
  const auto hat = std::ranges::find(day.twists, Twist::Hat, &ScriptedTwist::twist);
  if (hat == day.twists.end()) return;
  const int chaseAt = hat->at + hat->warning + hat->lasts;
  int end = chaseAt;
  for (const Leg& leg : day.chase) end += leg.travel + leg.lodges;
  if (end > day.length) file["chase"].fail("this runs past the end of the shift");
  if (!day.schedule.empty() && day.schedule.back().at >= chaseAt)
    file["schedule"].items().back()["at"].expected("a time before the hat goes down");
  if (day.twists.back().at >= chaseAt)
    file["twists"].items().back()["at"].expected("a time before the hat goes down");
}

void readDirector(const Node& director, Day& day) {
  day.grace = readTime(director["grace"], 0);
  day.faultGap = readSpan(director["faultGap"]);
  day.pressureTime = readSpan(director["pressure"]["lasts"]);
  day.calmTime = readTime(director["calm"]["lasts"]);
  day.pressure = readPace(director["pressure"]);
  day.calm = readPace(director["calm"]);
  day.rush = director["rush"] ? readPace(director["rush"]) : day.pressure;
  day.rushAt = director["rush"] ? readMoment(director["rush"]["at"], day) : INT_MAX;
  if (const Node odds = director["odds"]) {
    for (int kind = 0; kind < kFaultKinds; ++kind)
      day.odds[kind] = odds[kFaultNames[kind]].integerOr(0, 0, 100);
  } else {
    for (const ScriptedFault& fault : day.schedule) day.odds[static_cast<size_t>(fault.kind)] = 1;
  }
}

Day readDay(const Node& file, const Node& shared, const Deck& deck) {
  const int branches = static_cast<int>(deck.branches.size());
  Day day{.number = file["day"].integer(1, 999),
          .age = file["age"].numberOr(0, 0, 1),
          .missLimit = file["endsAfterMissing"].integerOr(0, 1, 1000),
          .heads = file["heads"].integerOr(glm::min(2, branches), 1, branches),
          .tape = file["tape"].integerOr(0, 0, kMaxTape),
          .tankByHand = file["tankByHand"].flagOr(false)};
  day.name = file["name"] ? file["name"].text() : "Day " + std::to_string(day.number);
  day.endless = day.missLimit > 0;
  if (!day.endless) day.length = readTime(file["length"]);
  readSettings({file, shared}, day);
  readSchedule(file["schedule"], deck, day);
  readChase(file["chase"], deck, day);
  readTwists(file["twists"], day);
  checkFinale(file, day);
  if (day.plant.pumps != std::ranges::count(deck.fittings, FittingKind::Pump, &Fitting::kind))
    Setting{file, shared}.in("plant")["pumps"].expected("as many as deck.json lists");
  readDirector(file["director"], day);
  for (const Node& name : file["trophies"].items())
    day.trophies.push_back(static_cast<Trophy>(name.oneOf(kTrophyNames)));
  for (const Node& name : file["offers"].items())
    day.offers.push_back(static_cast<Upgrade>(name.oneOf(kUpgradeNames)));
  if (!day.offers.empty() && day.offers.size() != 3) file["offers"].expected("three upgrades");
  return day;
}

}  // namespace

int placeFor(const Deck& deck, FaultKind kind, std::string_view id) {
  const int index = core::indexOf(deck.fittings, id);
  return index >= 0 && deck.fittings[index].kind == fittingFor(kind) ? index : -1;
}

std::string placesFor(const Deck& deck, FaultKind kind) {
  std::vector<std::string_view> ids;
  for (const Fitting& fitting : deck.fittings) {
    if (fitting.kind == fittingFor(kind)) ids.emplace_back(fitting.id);
  }
  return core::listNames(ids);
}

std::vector<Day> readDays(core::Reader& reader, const Deck& deck) {
  const Node shared = reader.open("ship/rules.json");
  // Read once by itself, so that a mistake in it shows even where every day has its own value.
  Day defaults;
  readSettings({shared, shared}, defaults);

  std::vector<Day> days;
  Set<FaultKind> known;
  for (const Node& number : shared["days"].items(1)) {
    if (!days.empty() && days.back().endless) number.fail("no day can follow an endless one");
    const int expected = number.integer(days.empty() ? 1 : days.back().number + 1, 999);
    const Node file = reader.open("ship/days/" + std::to_string(expected) + ".json");
    Day& day = days.emplace_back(readDay(file, shared, deck));
    if (day.number != expected) file["day"].expected("the number in the file's name");
    day.known = known;
    for (int kind = 0; kind < kFaultKinds; ++kind) {
      if (day.odds[kind] > 0) known.add(static_cast<FaultKind>(kind));
    }
  }
  return days;
}

Rules readRules(core::Reader& reader, const world::Level& level) {
  Rules rules{.deck = readDeck(reader.open("ship/deck.json"), level)};
  if (!reader.failed()) rules.days = readDays(reader, rules.deck);
  if (!reader.failed()) rules.day = rules.days.front();
  return rules;
}

const Day& Rules::dayNumbered(int number) const {
  const auto found = std::ranges::find(days, number, &Day::number);
  return found == days.end() ? days.front() : *found;
}

}  // namespace ship
