// What one game keeps between visits: whole numbers, by name. A name stays in players' saves for ever, so it
// is never an index and never changes its meaning. A game must cope with any name missing and any value.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "core/json_reader.h"
#include "core/json_value.h"

namespace game {

class Progress {
 public:
  static Progress read(const core::Node& facts);

  [[nodiscard]] bool has(std::string_view name) const { return facts_.contains(name); }
  // 0 when there is none.
  [[nodiscard]] int get(std::string_view name) const;
  void set(std::string_view name, int value);
  // For whatever has been earned: it never goes down, so a worse run or a second tab takes nothing away.
  void raise(std::string_view name, int value);
  void erase(std::string_view name) { facts_.erase(std::string(name)); }

  [[nodiscard]] core::Json toJson() const;
  bool operator==(const Progress&) const = default;

 private:
  std::map<std::string, int, std::less<>> facts_;
};

// A day or an evening, as the title screen offers it.
struct Chapter {
  int number = 0;
  // "Day 77".
  std::string name;
  // What has been earned in it, in a few characters: "★★☆", "3/4".
  std::string earned;
  bool open = false;
  bool finished = false;
  // Seeded by the date, so that friends play the same one.
  bool daily = false;
};

// Where Play goes on from: the first that is open and unfinished, or else the last that is open. Null if none
// is.
const Chapter* chapterInHand(std::span<const Chapter> chapters);

}  // namespace game
