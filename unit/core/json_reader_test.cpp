#include "core/json_reader.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

using Catch::Matchers::StartsWith;

namespace {

// The sum of the sizes, or the complaint.
std::string read(const std::string& text) {
  const core::Files files{{"a.json", text}};
  core::Reader reader(files);
  int sum = 0;
  for (const core::Node& part : reader.open("a.json")["parts"].items(1)) sum += part["size"].integer(0, 9);
  const core::Status status = reader.finish();
  return status ? std::to_string(sum) : status.error().message;
}

}  // namespace

TEST_CASE("A file reads the same however an editor saved it", "[json]") {
  CHECK(read(R"({"parts": [{"size": 2}, {"size": 3}]})") == "5");
  CHECK(
      read(
          "\xEF\xBB\xBF{\r\n\t\"parts\": [{\"size\": 2.0}, // two\r\n{\"size\": 3, \"note\": \"x\"}]}\r\n") ==
      "5");
}

TEST_CASE("A mistake is reported with its file, place and cause", "[json]") {
  CHECK(read(R"({"parts": [{"size": 2}, {"size": "3"}]})") ==
        "a.json: parts[1].size: expected a whole number from 0 to 9, found \"3\"");
  CHECK(read(R"({"parts": [{}]})") ==
        "a.json: parts[0].size: expected a whole number from 0 to 9, found nothing");
  CHECK(read("{}") == "a.json: parts: expected a list of at least 1, found nothing");
  CHECK(read("[]") == "a.json: expected an object, found []");
  CHECK_THAT(read(R"({"parts": [{"size": 2, "sise": 1}]})"),
             StartsWith("a.json: parts[0].sise: this key means nothing"));
  CHECK_THAT(read("{\n\"parts\": [1,]}"), StartsWith("a.json: parse error at line 2"));
  CHECK(read(R"({"parts": [], "parts": []})") == "a.json: the key \"parts\" stands twice in one object");
  CHECK(read(std::string(100000, '[')) == "a.json: nested more than 32 levels deep");
  CHECK(read(std::string(4'000'001, ' ')) == "a.json: larger than the limit of 4 MB");
}
