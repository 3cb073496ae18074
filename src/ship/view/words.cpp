#include "ship/view/words.h"

#include "scene/hud.h"

namespace ship {
namespace {

using core::Node;
using scene::readLine;

Words::Titled readTitled(const Node& node) { return {readLine(node["title"]), readLine(node["line"])}; }

void readLineList(const Node& list, std::span<std::string> lines) {
  const std::vector<std::string> read = scene::readLines(list);
  if (read.size() != lines.size()) return list.expected("a list of " + std::to_string(lines.size()));
  std::ranges::copy(read, lines.begin());
}

void readNamedLines(const Node& node, std::span<const char* const> names, std::span<std::string> lines) {
  for (size_t index = 0; index < names.size(); ++index) lines[index] = readLine(node[names[index]]);
}

void readHints(const Node& node, std::span<const char* const> names, std::span<Words::Forms> hints) {
  for (size_t index = 0; index < names.size(); ++index) readLineList(node[names[index]], hints[index]);
}

// Each key names the cells whose ids begin with it.
std::vector<std::string> readRooms(const Node& node, const Deck& deck) {
  std::vector<std::string> rooms(deck.level.cells.size());
  for (const auto& [prefix, name] : node.members()) {
    const std::string line = readLine(name);
    for (size_t cell = 0; cell < rooms.size(); ++cell) {
      if (deck.level.cells[cell].id.starts_with(prefix)) rooms[cell] = line;
    }
  }
  for (const Fitting& fitting : deck.fittings) {
    if (rooms[fitting.cell].empty()) node.fail("no name for the cell " + deck.level.cells[fitting.cell].id);
  }
  return rooms;
}

}  // namespace

const Words::DayWords& Words::day(int number) const {
  const auto found = std::ranges::find(days, number, &DayWords::number);
  return found == days.end() ? days.back() : *found;
}

Words readWords(const Node& file, const Deck& deck) {
  Words words;
  readHints(file["hints"], kTaskNames, words.taskHints);
  readHints(file["hints"], kHintNames, words.hints);
  readNamedLines(file["verbs"], kTaskNames, words.taskVerbs);
  readNamedLines(file["verbs"], kVerbNames, words.verbs);
  readNamedLines(file["calls"], kFaultNames, words.symptoms);
  readNamedLines(file["calls"], std::span(kCallNames).subspan(1), std::span(words.calls).subspan(1));
  words.rooms = readRooms(file["rooms"], deck);
  for (const Node& noise : file["noises"].items())
    words.noises.push_back({readCue(noise, deck), readLine(noise["word"]), noise["cheer"].flagOr(false)});
  for (auto ending = static_cast<size_t>(Ending::Collapsed); ending < kEndingNames.size(); ++ending)
    words.endings[ending] = readTitled(file["endings"][kEndingNames[ending]]);
  readLineList(file["ratings"], words.ratings);
  for (const Node& node : file["days"].items(1)) {
    Words::DayWords& day = words.days.emplace_back();
    day.number = node["day"].integer(1, 999);
    day.opening = readTitled(node);
    readLineList(node["verdicts"], day.verdicts);
  }
  for (size_t upgrade = 0; upgrade < kUpgradeNames.size(); ++upgrade) {
    const Node node = file["upgrades"][kUpgradeNames[upgrade]];
    words.upgrades[upgrade] = {readTitled(node), readLine(node["icon"])};
  }
  return words;
}

}  // namespace ship
