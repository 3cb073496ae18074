#include "ship/view/words.h"

#include "scene/hud.h"

namespace ship {
namespace {

using core::Node;
using scene::readLine;

Words::Verdict readVerdict(const Node& node) { return {readLine(node["title"]), readLine(node["line"])}; }

template <size_t Size, typename Read>
auto readList(const Node& list, Read read) {
  Table<decltype(read(list)), Size> table{};
  const auto items = list.items(Size);
  if (items.size() != Size) list.expected("a list of " + std::to_string(Size));
  for (size_t index = 0; index < Size && index < items.size(); ++index) table[index] = read(items[index]);
  return table;
}

template <size_t Size, typename Read>
auto readNamed(const Node& node, const std::array<const char*, Size>& names, Read read) {
  Table<decltype(read(node)), Size> table{};
  for (size_t index = 0; index < Size; ++index) table[index] = read(node[names[index]]);
  return table;
}

}  // namespace

Words readWords(const Node& file) {
  return {
      .chief = readNamed(file["chief"], kTopicNames, [](const Node& list) { return scene::readLines(list); }),
      .hints = readNamed(file["hints"], kHintNames,
                         [](const Node& forms) { return readList<3>(forms, readLine); }),
      .verbs = readNamed(file["verbs"], kVerbNames, readLine),
      .noises = readNamed(file["noises"], kNoiseNames, readLine),
      .calls = readNamed(file["calls"], kFaultNames, readLine),
      .cheers = readNamed(file["cheers"], kFaultNames, readLine),
      .shutCall = readLine(file["calls"]["shut"]),
      .passage = readLine(file["rooms"]["passage"]),
      .head = readLine(file["rooms"]["head"]),
      .lost = readVerdict(file["results"]["lost"]),
      .verdicts = readList<4>(file["results"]["stars"], readVerdict)};
}

}  // namespace ship
