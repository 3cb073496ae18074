#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <set>

#include "ship/sim/knitter.h"
#include "ship/view_fixture.h"

namespace ship::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

void win(Watched& shift) {
  shift.state.ending = Ending::Relieved;
  shift.state.enter(Phase::Result);
  shift.tick();
  shift.draw();
}

bool inFrame(const scene::Camera& camera, vec3 point) {
  const std::optional<vec2> spot = camera.project(point);
  return spot && spot->x > 0.06F && spot->x < 0.94F && spot->y > 0.1F && spot->y < 0.75F;
}

// Watches a staged scene to its end, and gives the lines that were said. Whoever speaks from the set must be
// in the picture, clear of its bars and captions.
std::set<std::string> sitThrough(Watched& shift) {
  std::set<std::string> unseen;
  std::set<std::string> seen;
  for (int look = 0; look < 200 && shift.shows("skippable"); ++look) {
    bool framed = true;
    for (const vec2 screen : {kPortrait, kLandscape}) {
      shift.draw(screen);
      REQUIRE(shift.finite());
      REQUIRE(stage().level.cellAt(shift.frame->camera.eye) != world::kNoCell);
      if (!shift.shows("speaker")) continue;
      const Role& role = show().script.roles[core::indexOf(show().script.roles, shift.hud->find("speaker"))];
      for (const scene::Bone* bones : shift.posed(role.build->model))
        framed = framed && inFrame(shift.frame->camera, bones[figure::kEyes].transform[3]);
    }
    if (shift.shows("speech")) (framed ? seen : unseen).emplace(shift.hud->find("speech"));
    shift.run(0.5F);
    shift.draw();
  }
  for (const std::string& line : unseen) {
    CAPTURE(line);
    CHECK(seen.contains(line));
  }
  return seen;
}

TEST_CASE("Each day closes with a scene, in frame either way up, and only then its report", "[ship][show]") {
  const auto [day, decision, line] = GENERATE(table<int, Decision, std::string>({
      {9, Decision::NotYet, "It's a HAT?"},
      {77, Decision::NotYet, "Exhibit B. One mitten, two thumbs."},
      {154, Decision::NotYet, "Must be some book."},
      {231, Decision::Stool, "Pump watch, Chief."},
      {231, Decision::Reported, "It's a punishment. Look punished."},
      {286, Decision::Reported, "No hard feelings. It's a wrench cosy."},
  }));
  CAPTURE(day, line);
  Watched shift(day);
  shift.state.career.decision = decision;
  win(shift);
  CHECK_FALSE(shift.shows("result"));
  CHECK(sitThrough(shift).contains(line));
  CHECK(shift.hud->find("result") == "won");
  CHECK(shift.shows(day == 286 ? "onward" : "offer2"));
}

TEST_CASE("Skipping the ending still leaves the baby in her hat, in daylight", "[ship][show]") {
  Watched shift(286);
  win(shift);
  shift.tick({.choice = kSkipScene});
  shift.run(2);
  shift.draw();
  CHECK(shift.shows("result"));
  const scene::Camera& camera = shift.frame->camera;
  CHECK(stage().level.cells[stage().level.cellAt(camera.eye)].outdoors);
  const vec3 head = shift.posed(Prop::Baby).at(0)[kBabyHead].transform[3];
  CHECK(inFrame(camera, head));
  CHECK(glm::distance(vec3(shift.posed(Prop::Hat).at(0)->transform[3]), head) < 0.08F);
}

TEST_CASE("The knitter has his say before the question, and the camera goes back after it", "[ship][show]") {
  Watched shift(231);
  shift.run(1);
  hearConfession(shift.rules, shift.state);
  shift.tick();
  shift.draw();
  CHECK_FALSE(shift.shows("asking"));
  CHECK(sitThrough(shift).contains("My daughter was born this morning."));
  CHECK(shift.shows("asking"));
  CHECK(shift.hud->find("speech") == "Are you going to tell Chief?");
  shift.tick(choosing(Choice::Report));
  shift.draw();
  CHECK(shift.hud->find("speech") == "No, that's fair. I'd report me.");
  CHECK(glm::distance(core::flat(shift.frame->camera.eye), shift.state.player.position) < 0.01F);
}

TEST_CASE("A mistake in the story is refused with its file, place and cause", "[ship][show]") {
  const auto [file, from, to, cause] = GENERATE(table<std::string, std::string, std::string, std::string>({
      {"story/day-009.json", "found thing", "found teapot", "mitten"},
      {"story/day-009.json", "\"tiptoe\"", "\"moonwalk\"", "knit-seated"},
      {"story/day-009.json", "\"set\": \"start\"", "\"set\": \"bridge\"", "set"},
      {"story/day-009.json", "\"on\": \"won\"", "\"on\": \"rush\"", "time for a set"},
      {"story/remarks.json", "\"who\": \"captain\"", "\"who\": \"admiral\"", "inspector"},
      {"words.json", "\"pump-room\"", "\"pump-shed\"", "no name for the cell pump-room"},
  }));
  core::Files files = support::assets();
  std::string& text = files["ship/" + file];
  text.replace(text.find(from), from.size(), to);
  core::Reader reader(files);
  readShow(reader, stage(), sharedRules().deck);
  CHECK_THAT(reader.finish().error().message, ContainsSubstring("ship/" + file) && ContainsSubstring(cause));
}

}  // namespace
}  // namespace ship::testing
