#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "corner/support.h"

namespace corner::test {
namespace {

using Catch::Matchers::ContainsSubstring;

// What is said about the content once `from` has become `to` in one file.
std::string complaintAbout(const std::string& file, std::string_view from, std::string_view to) {
  core::Files files;
  for (const char* name : {"rules", "cast", "props", "tasks", "words", "autoplay"}) {
    const std::string path = std::string("corner/") + name + ".json";
    files[path] = support::assets().at(path);
  }
  std::string& text = files.at("corner/" + file);
  text.replace(text.find(from), from.size(), to);
  core::Reader reader(files);
  const Rules rules = readRules(reader, content().stage.level);
  Playbook::read(reader, rules);
  if (!reader.failed()) readArt(reader, content().stage, rules);
  return reader.finish().error().message;
}

}  // namespace

TEST_CASE("The corner's content is sound", "[corner]") {
  CHECK(complaintAbout("rules.json", "", "").empty());
  CHECK(content().stage.droppedLights == 0);
  CHECK(content().stage.vertices.size() <= 150'000);
}

TEST_CASE("Bad corner content is refused with its file, place and cause", "[corner]") {
  CHECK_THAT(
      complaintAbout("props.json", "\"roadwork\"", "\"roadworks\""),
      ContainsSubstring("props.json") && ContainsSubstring("label") && ContainsSubstring("one of pest"));
  CHECK_THAT(complaintAbout("props.json", "\"cone2\"", "\"cone1\""), ContainsSubstring("already names"));
  CHECK_THAT(complaintAbout("props.json", "\"box\"", "\"crate\""), ContainsSubstring("flamingo, box"));
  CHECK_THAT(complaintAbout("cast.json", "\"lawn\"", "\"moon\""), ContainsSubstring("one of drain"));
  CHECK_THAT(complaintAbout("rules.json", "\"wide\": 40", "\"wide\": 400"),
             ContainsSubstring("watcher.wide"));
  CHECK_THAT(complaintAbout("words.json", "\"broom\"", "\"mop\""), ContainsSubstring("thinks"));
  CHECK_THAT(complaintAbout("tasks.json", "\"cars\"", "\"lorries\""), ContainsSubstring("cars"));
}

TEST_CASE("Everywhere the corner's content sends somebody can be stood on", "[corner]") {
  const auto isOpen = [](vec2 point) {
    return glm::distance(content().ground.standable(point), point) < 0.2F;
  };
  for (const Role& role : content().rules.cast) {
    for (const Stop& stop : role.routine) {
      CAPTURE(role.id, stop.position.x, stop.position.y);
      CHECK(isOpen(stop.position));
      CHECK(content().ground.turfAt(stop.position) == role.turf);
    }
  }
  for (const PropKind& prop : content().rules.props) CHECK((prop.hat || isOpen(prop.home)));
}

}  // namespace corner::test
