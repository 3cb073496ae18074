#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_adapters.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <set>

#include "core/tick_clock.h"
#include "ship/view_fixture.h"
#include "support/sweep.h"
#include "visibility/draw_list.h"

namespace ship::testing {
namespace {

std::span<const scene::Sprite> spritesOf(const scene::Frame& frame, std::string_view label) {
  for (const scene::SpriteBatch& batch : frame.spriteBatches) {
    if (batch.label == label) return {&frame.sprites[batch.first], static_cast<size_t>(batch.count)};
  }
  return {};
}

// All but the contact shadows and the passes that follow the scene.
int sceneDraws(const scene::Frame& frame) {
  const auto list = std::make_unique<visibility::DrawList>();
  list->build(frame, true);
  std::set<int> models;
  for (const visibility::ActorDraw& actor : list->actors) models.insert(actor.model);
  return static_cast<int>(models.size()) + frame.spriteBatches.size() + list->scenery.size();
}

// Nothing else breaks, and nobody comes.
void hush(Watched& shift) {
  shift.rules.day.schedule.clear();
  shift.rules.day.twists.clear();
  shift.rules.day.pressure.faultCap = shift.rules.day.rush.faultCap = 0;
  shift.state.director.arrivalIn = INT_MAX;
}

TEST_CASE("A whole shift of spray, at uneven frame times, yields no non-finite value", "[ship][show]") {
  Watched shift(9);
  hush(shift);
  startFault(shift.state, FaultKind::LooseValve, fitting("iso-b1"));
  shift.run(0.5F);
  core::TickClock clock;
  core::Random random(1);
  double milliseconds = 0;
  int frames = 0;
  int sick = 0;
  size_t drops = 0;
  float mostOpaque = 0;
  while (shift.state.phase == Phase::Shift) {
    // From a 240 Hz screen to a stall of a quarter of a second.
    milliseconds += 4 + support::sweep(400.0F, 250.0F) * std::pow(random.unit(), support::sweep(2.0F, 12.0F));
    for (int due = clock.advance(milliseconds); due > 0; --due) shift.tick();
    shift.draw(kPortrait, clock.blend());
    ++frames;
    sick += shift.finite() ? 0 : 1;
    drops += spritesOf(*shift.frame, "spray").size();
    for (const scene::Sprite& drop : spritesOf(*shift.frame, "spray"))
      mostOpaque = glm::max(mostOpaque, drop.opacity);
  }
  CHECK(shift.state.clock == shift.rules.day.length);
  CHECK(sick == 0);
  // 95 a second, each for 0.3 to 0.5 s.
  CHECK(std::abs(static_cast<float>(drops) / static_cast<float>(frames) - 38) < 2);
  CHECK((mostOpaque > 0.55F && mostOpaque <= 0.6F));
}

TEST_CASE("Every frame of a day's play is finite, whole and within the draws", "[ship][show]") {
  // What the cells, the shadows and the passes after them leave, of 60.
  constexpr int kMostDraws = 60 - 13;
  const int day = GENERATE(take(support::sweep(1, 5), values({286, 231, 154, 77, 9})));
  CAPTURE(day);
  Watched shift(day);
  Autopilot pilot;
  int sick = 0;
  int full = 0;
  int mostDraws = 0;
  while (shift.state.phase != Phase::Result) {
    shift.tick(pilot.play(shift.rules, shift.state));
    if (shift.state.tick % support::sweep(97, 11) != 0) continue;
    shift.draw(kLandscape, 0.5F);
    const scene::Frame& frame = *shift.frame;
    sick += shift.finite() ? 0 : 1;
    full += frame.actors.full() || frame.bones.room() < scene::kMaxBones || frame.sprites.full() ? 1 : 0;
    mostDraws = glm::max(mostDraws, sceneDraws(frame));
  }
  CHECK(sick == 0);
  CHECK(full == 0);
  CHECK(mostDraws <= kMostDraws);
}

TEST_CASE("Behind the title, the ship keeps to its half of the draws", "[ship][show]") {
  Watched shift(9);
  shift.state = beginShift(shift.rules, 1, {}, true);
  shift.view->begin(shift.now(), 1);
  int mostDraws = 0;
  for (int look = 0; look < 60; ++look) {
    shift.run(1);
    shift.draw({422, 390});
    mostDraws = glm::max(mostDraws, sceneDraws(*shift.frame));
  }
  CHECK(mostDraws <= 28 - 11);
}

TEST_CASE("Every fault adds something to the picture at its fitting", "[ship][show]") {
  const auto kind = static_cast<FaultKind>(GENERATE(range(0, kFaultKinds)));
  CAPTURE(kFaultNames[static_cast<size_t>(kind)]);
  Watched shift(231);
  hush(shift);
  const auto& fittings = shift.rules.deck.fittings;
  const auto place = std::ranges::find(fittings, fittingFor(kind), &Fitting::kind);
  const auto thingsThere = [&] {
    shift.draw();
    const auto near = [&](vec3 point) { return glm::distance(point, place->position) < 1; };
    std::set<int> models;
    for (const scene::Actor& actor : shift.frame->actors) {
      if (near(shift.frame->bones[actor.firstBone].transform[3])) models.insert(actor.model);
    }
    return 5 * std::ssize(models) + std::ranges::count_if(shift.frame->sprites, near, &scene::Sprite::center);
  };
  // Until those who began the shift on a bowl have gone, and their flushes with them.
  shift.run(40);
  const auto before = thingsThere();
  startFault(shift.state, kind, static_cast<int>(place - fittings.begin()));
  shift.run(3);
  CHECK(thingsThere() >= before + 5);
}

TEST_CASE("Old tape is yellower than new, and a proper repair is a clamp", "[ship][show]") {
  Watched shift(77);
  const auto mended = [&](Mend mend) {
    shift.state.career.mends = {};
    shift.state.career.mends[fitting("iso-b1")] = mend;
    shift.draw();
  };
  const auto yellowness = [&] {
    const vec3 tint = shift.posed(Prop::Tape).at(0)->tint;
    return tint.r / tint.b;
  };
  mended(Mend::Taped);
  CHECK(yellowness() < 1);
  mended(Mend::OldTape);
  CHECK(yellowness() > 4);
  mended(Mend::Shiny);
  CHECK(shift.posed(Prop::Tape).empty());
  CHECK(shift.posed(Prop::Clamp).size() == 1);
}

TEST_CASE("A blackout takes the HUD's readings, and leaves the clock", "[ship][show]") {
  Watched shift(231);
  shift.draw();
  CHECK((shift.shows("vacuum") && shift.shows("lamp2") && !shift.shows("dead")));
  shift.state.twist(Twist::Blackout).left = core::ticks(10);
  shift.run(3);
  shift.draw();
  CHECK((shift.shows("dead") && shift.shows("clock")));
  CHECK_FALSE((shift.shows("vacuum") || shift.shows("lamp2") || shift.shows("tank")));
  CHECK(std::abs(std::stof(std::string(shift.hud->find("needle")))) < 0.5F);
}

TEST_CASE("A door closes its portal until someone comes through", "[ship][show]") {
  Watched shift(9);
  std::set<int> seenOpen;
  std::set<int> seenShut;
  for (int look = 0; look < 120; ++look) {
    shift.run(0.25F);
    shift.draw();
    for (const Show::Door& door : show().doors)
      (shift.frame->closedPortals[door.portal] ? seenShut : seenOpen).insert(door.portal);
  }
  CHECK(seenShut.size() == show().doors.size());
  CHECK_FALSE(seenOpen.empty());
  CHECK_FALSE(seenOpen.contains(show().doors[show().brow].portal));
}

TEST_CASE("The hat gets from stop to stop without leaving the pipes", "[ship][show]") {
  const Rules& rules = rulesFor(286);
  int from = rules.deck.hideout;
  for (const Leg& leg : rules.day.chase) {
    const vec3 goal = rules.deck.fittings[leg.to].position;
    const Crossing way(show().routes[from], rules.deck.fittings[from].position, show().routes[leg.to], goal);
    float longestStep = 0;
    float lowest = 9;
    for (int step = 0; step < 400; ++step) {
      const auto at = [&](int count) { return way.at(way.length() * static_cast<float>(count) / 400); };
      longestStep = glm::max(longestStep, glm::distance(at(step), at(step + 1)));
      lowest = glm::min(lowest, at(step).y);
    }
    CHECK(longestStep < 0.2F);
    // It does not go by way of the tank.
    CHECK(lowest > 0);
    CHECK(glm::distance(way.at(way.length()), goal) < 0.05F);
    from = leg.to;
  }
}

}  // namespace
}  // namespace ship::testing
