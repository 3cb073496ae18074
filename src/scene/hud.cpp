#include "scene/hud.h"

#include <cmath>
#include <cstdio>

namespace scene {
namespace {

template <size_t Size>
void store(std::array<char, Size>& buffer, std::string_view text) {
  buffer[text.copy(buffer.data(), Size - 1)] = 0;
}

}  // namespace

void Hud::text(std::string_view name, std::string_view value) {
  if (value.empty()) return;
  Entry* entry =
      std::ranges::find_if(entries_, [name](const Entry& each) { return name == each.name.data(); });
  if (entry == entries_.end()) {
    if (!entries_.push({})) return;
    store(entry->name, name);
  }
  entry->current = true;
  if (value == entry->value.data()) return;
  store(entry->value, value);
  entry->changed = true;
}

void Hud::number(std::string_view name, float value) {
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%.8g", std::round(value * 1000.0) / 1000 + 0.0);
  text(name, digits.data());
}

void Hud::minutes(std::string_view name, int seconds) {
  std::array<char, 16> digits{};
  std::snprintf(digits.data(), digits.size(), "%d:%02d", seconds / 60, seconds % 60);
  text(name, digits.data());
}

std::string_view Hud::indexed(std::string_view name, int index) {
  std::snprintf(scratchName_.data(), scratchName_.size(), "%.*s%d", static_cast<int>(name.size()),
                name.data(), index);
  return scratchName_.data();
}

std::string_view Hud::find(std::string_view name) const {
  for (const Entry& entry : entries_) {
    if (entry.current && name == entry.name.data()) return entry.value.data();
  }
  return "";
}

std::string readLine(const core::Node& node) {
  std::string line = node.text();
  if (line.size() >= sizeof Hud::Entry::value) node.fail("longer than the limit of 159 bytes");
  return line;
}

std::vector<std::string> readLines(const core::Node& list, int atLeast) {
  std::vector<std::string> lines;
  for (const core::Node& line : list.items(atLeast)) lines.push_back(readLine(line));
  return lines;
}

}  // namespace scene
