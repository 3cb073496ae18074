// The registry. A switch is declared once; the panel, the URL, scripts and the reference page all list the
// same entries and go through the one validating setter.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/json_value.h"
#include "core/result.h"

namespace core {

struct Switch {
  enum class Type : uint8_t { Flag, Choice, Integer };

  std::string id;
  Type type = Type::Flag;
  std::string help;
  std::vector<std::string> choices;
  int min = 0;
  int max = 1;
  // A flag is 0 or 1, and a choice is its index.
  int fallback = 0;
  int value = 0;

  [[nodiscard]] std::string allowed() const;
  [[nodiscard]] Json toJson(int raw) const;
};

class Switches {
 public:
  using Id = int;

  Id flag(std::string name, bool fallback, std::string help);
  // The first choice is the default.
  Id choice(std::string name, std::vector<std::string> choices, std::string help);
  Id integer(std::string name, int fallback, int min, int max, std::string help);

  [[nodiscard]] Result<Id> find(std::string_view name) const;
  // A refused value changes nothing, and the error names what is allowed.
  Status set(Id id, std::string_view text);

  [[nodiscard]] bool on(Id id) const { return entries_[id].value != 0; }
  [[nodiscard]] int value(Id id) const { return entries_[id].value; }
  [[nodiscard]] const std::string& chosen(Id id) const { return entries_[id].choices[entries_[id].value]; }
  [[nodiscard]] const Switch& operator[](Id id) const { return entries_[id]; }
  [[nodiscard]] Json describe() const;

 private:
  Id add(Switch entry);

  std::vector<Switch> entries_;
};

}  // namespace core
