#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "corner/support.h"

namespace corner::test {
namespace {

using Catch::Matchers::ContainsSubstring;

// The rules' own files, once `from` has become `to` in one of them.
core::Files edited(const std::string& file, std::string_view from, std::string_view to,
                   core::Files files = {}) {
  for (const char* name : {"rules", "places", "cast", "props", "tasks", "autoplay"}) {
    const std::string path = std::string("corner/") + name + ".json";
    files.emplace(path, support::assets().at(path));
  }
  std::string& text = files.at("corner/" + file);
  text.replace(text.find(from), from.size(), to);
  return files;
}

std::string complaintAbout(const std::string& file, std::string_view from, std::string_view to) {
  const core::Files files = edited(file, from, to);
  core::Reader reader(files);
  const Rules rules = readRules(reader, content().stage.level);
  if (!reader.failed()) Playbook::read(reader, rules);
  return reader.finish().error().message;
}

}  // namespace

TEST_CASE("The corner's content is sound", "[corner]") {
  CHECK(complaintAbout("rules.json", "", "").empty());
  CHECK_FALSE(content().reader.failed());
  CHECK(content().stage.droppedLights == 0);
}

TEST_CASE("Bad corner content is refused with its file, place and cause", "[corner]") {
  CHECK_THAT(
      complaintAbout("props.json", "\"roadwork\"", "\"roadworks\""),
      ContainsSubstring("props.json") && ContainsSubstring("label") && ContainsSubstring("one of pest"));
  CHECK_THAT(complaintAbout("props.json", "\"cone2\"", "\"cone1\""), ContainsSubstring("already names"));
  CHECK_THAT(complaintAbout("props.json", "\"shiny\"", "\"glossy\""), ContainsSubstring("one of wearable"));
  CHECK_THAT(complaintAbout("cast.json", "\"lawn\"", "\"moon\""), ContainsSubstring("one of drain"));
  CHECK_THAT(complaintAbout("cast.json", "\"drives\": \"cart\"", "\"drives\": \"bin\""),
             ContainsSubstring("speed"));
  CHECK_THAT(complaintAbout("cast.json", "\"sleeps\"", "\"evenings\": [1], \"sleeps\""),
             ContainsSubstring("a stop for evening 2"));
  CHECK_THAT(complaintAbout("rules.json", "\"wide\": 40", "\"wide\": 400"),
             ContainsSubstring("watcher.wide"));
  CHECK_THAT(complaintAbout("places.json", "\"lift\": \"hoist\"", "\"lift\": \"bin\""),
             ContainsSubstring("used as a lift"));
  CHECK_THAT(complaintAbout("rules.json", "\"narrow\": 20", "\"narrow\": 50"),
             ContainsSubstring("watcher.narrow"));
  CHECK_THAT(complaintAbout("places.json", "[[-23, -18.6], [23, 18.6]]", "[[0, 0], [0, 9]]"),
             ContainsSubstring("bounds"));
  CHECK_THAT(complaintAbout("tasks.json", "\"who\": \"darlene\"", "\"who\": \"ortiz\""),
             ContainsSubstring("out on that evening"));
  CHECK_THAT(
      complaintAbout("tasks.json", "[", R"([{ "id": "a", "evening": 2, "goal": "in-bin", "points": ["bin"] },
      { "id": "b", "evening": 2, "goal": "in-bin", "points": ["bin"] }, { "id": "c", "evening": 2, "goal": "in-bin", "points": ["bin"] },)"),
      ContainsSubstring("tasks on evening 2"));
  CHECK_THAT(complaintAbout("tasks.json", "\"cars\"", "\"lorries\""), ContainsSubstring("cars"));
  CHECK_THAT(complaintAbout("tasks.json", "\"trolley\"", "\"radio\""),
             ContainsSubstring("out on that evening"));
  CHECK_THAT(complaintAbout("autoplay.json", "\"wait\"", "\"dawdle\""),
             ContainsSubstring("a step with one of go"));
}

TEST_CASE("A new prop and a new task need no code", "[corner]") {
  const core::Files files = edited(
      "tasks.json", "[",
      R"([{ "id": "walt", "evening": 1, "goal": "labelled", "who": "walt", "label": "staff", "points": ["wig"] },)",
      edited("props.json", "[",
             R"([{ "id": "wig", "home": [-1.6, 8.6], "tags": ["wearable"], "label": "staff" },)",
             edited("cast.json", "\"start\": [-12.6, -2.4]", "\"start\": [-3.4, 1.6]",
                    edited("cast.json", "\"at\": [-12.6, -2.4]", "\"at\": [-3.4, 1.6]"))));
  core::Reader reader(files);
  const Rules rules = readRules(reader, content().stage.level);
  REQUIRE_FALSE(reader.failed());
  Evening evening(rules, content().stage.level, {.opening = false});
  Paws paws(evening);
  const Thing walt = Thing::person(core::indexOf(rules.cast, "walt"));
  bool taken = false;
  while (evening.state.doneAt[0] == kNone && evening.state.tick < core::ticks(40)) {
    taken = taken || !paws.take(0);
    evening.tick((taken ? paws.put(walt) : paws.take(0)).value_or(input::Command{}));
  }
  CHECK(evening.state.doneAt[0] != kNone);
}

TEST_CASE("Everywhere the corner's content sends somebody can be stood on", "[corner]") {
  const Play play(GENERATE(range(1, kEvenings + 1)));
  const int evening = play.state.evening;
  const auto isClear = [&](vec2 point) { return glm::distance(play.ground.standable(point), point) < 0.3F; };
  for (int person = 0; person < play.state.people.size(); ++person) {
    for (const Stop& stop : play.rules.cast[person].routine) {
      CAPTURE(evening, play.rules.cast[person].id, stop.id);
      CHECK((!play.state.people[person].about() || !stop.evenings.has(evening) || isClear(stop.position)));
    }
  }
  for (const Task& task : play.rules.tasks) {
    for (const int prop : task.points) {
      CAPTURE(evening, play.rules.props[prop].id);
      CHECK((task.evening != evening || play.ground.isOpen(play.state.props[prop].position)));
    }
  }
}

}  // namespace corner::test
