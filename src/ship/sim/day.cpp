#include "ship/sim/day.h"

namespace ship {
namespace {

using core::Node;

int readTime(const Node& seconds, float least = 0.1F) { return core::ticks(seconds.number(least, 3600)); }

int readMoment(const Node& seconds, const Day& day) {
  const int moment = readTime(seconds, 0);
  if (moment >= day.length) seconds.fail("this is past the end of the shift");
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

Plant readPlant(const Node& node) {
  const Plant plant{.pumps = node["pumps"].integer(1, 4),
                    .pumpRate = node["pumpRate"].number(0, 10),
                    .pumpLimit = node["pumpLimit"].number(1, 30),
                    .cutIn = node["cutIn"].number(0, 30),
                    .cutOut = node["cutOut"].number(0, 30),
                    .nominal = node["nominal"].number(1, 30),
                    .flushCost = node["flushCost"].number(0, 10),
                    .flushNeeds = node["flushNeeds"].number(0, 30),
                    .stuckValveLeak = node["stuckValveLeak"].number(0, 10),
                    .tankPerFlush = node["tankPerFlush"].number(0, 1)};
  if (plant.cutOut <= plant.cutIn) node["cutOut"].expected("more than \"cutIn\"");
  return plant;
}

void readSchedule(const Node& list, const Deck& deck, Day& day) {
  for (const Node& entry : list.items()) {
    const auto kind = static_cast<FaultKind>(entry["kind"].oneOf(kFaultNames));
    const ScriptedFault fault{readMoment(entry["at"], day), kind,
                              placeFor(deck, kind, entry["at_id"].text())};
    if (fault.fitting < 0) {
      entry["at_id"].expected("one of " + placesFor(deck, fault.kind));
    }
    if (!day.schedule.empty() && fault.at < day.schedule.back().at) {
      entry["at"].expected("a time no earlier than the fault before it");
    }
    day.schedule.push_back(fault);
  }
}

Day readDay(const Node& file, const Deck& deck) {
  Day day{.number = file["day"].integer(1, 999),
          .length = readTime(file["length"]),
          .plant = readPlant(file["plant"]),
          .collapseVacuum = file["collapse"]["under"].number(0, 30),
          .collapseTime = readTime(file["collapse"]["for"]),
          .sprayTripsPump = readTime(file["sprayTripsPump"])};
  const vec3 stars = file["stars"].triple();
  day.starShares = {stars.x, stars.y, stars.z};
  if (stars.x < 0 || stars.x > stars.y || stars.y > stars.z || stars.z > 1) {
    file["stars"].expected("three rising shares from 0 to 1");
  }

  const Node sailors = file["sailors"];
  day.patience = readTime(sailors["patience"]);
  day.pilotPatience = readTime(sailors["pilotPatience"]);
  day.pilotWorth = sailors["pilotWorth"].integer(1, 10);
  day.visit = readSpan(sailors["visit"]);

  readSchedule(file["schedule"], deck, day);
  const Node director = file["director"];
  day.grace = readTime(director["grace"], 0);
  day.faultGap = readSpan(director["faultGap"]);
  day.pressureTime = readSpan(director["pressure"]["lasts"]);
  day.calmTime = readTime(director["calm"]["lasts"]);
  day.pressure = readPace(director["pressure"]);
  day.calm = readPace(director["calm"]);
  day.rush = readPace(director["rush"]);
  day.rushAt = readMoment(director["rush"]["at"], day);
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

Rules readRules(core::Reader& reader, const world::Level& level) {
  Rules rules{.deck = readDeck(reader.open("ship/deck.json"), level)};
  rules.day = readDay(reader.open("ship/days/9.json"), rules.deck);
  return rules;
}

}  // namespace ship
