// The HUD as named values. The page binds them to its elements and decides nothing.
// It never allocates: 256 values, names of 23 bytes, texts of 159.
#pragma once

#include <array>
#include <string_view>

#include "core/fixed_vector.h"
#include "core/json_reader.h"

namespace scene {

class Hud {
 public:
  struct Entry {
    std::array<char, 24> name{};
    std::array<char, 160> value{};
    bool changed = false;
    bool current = false;
  };

  void text(std::string_view name, std::string_view value);
  // To three decimals. Round what need not move every frame.
  void number(std::string_view name, float value);
  // As "1:58".
  void minutes(std::string_view name, int seconds);
  void flag(std::string_view name, bool value) { text(name, value ? "1" : ""); }

  // "queue", 2 gives "queue2". Valid until the next call.
  std::string_view indexed(std::string_view name, int index);
  [[nodiscard]] std::string_view find(std::string_view name) const;

  // Calls `send(name, value)` for each value that differs from the last flush. A value that was not set
  // since then has become empty.
  template <typename Send>
  void flush(Send send) {
    for (Entry& entry : entries_) {
      if (!entry.current) {
        send(entry.name.data(), "");
      } else if (entry.changed) {
        send(entry.name.data(), entry.value.data());
      }
    }
    entries_.removeIf([](const Entry& entry) { return !entry.current; });
    for (Entry& entry : entries_) entry.changed = entry.current = false;
  }

 private:
  core::FixedVector<Entry, 256> entries_;
  std::array<char, 24> scratchName_{};
};

// Words from a file. Any too long for a HUD value are refused there, rather than cut short in play.
std::string readLine(const core::Node& node);
std::vector<std::string> readLines(const core::Node& list, int atLeast = 0);

}  // namespace scene
