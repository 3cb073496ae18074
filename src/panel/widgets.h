// Thumb-sized controls that remember where they were drawn, so that a script can tap them.
#pragma once

#include <array>

#include "core/json_value.h"
#include "panel/readout.h"

namespace panel {

constexpr float kControlHeight = 44;

class Widgets {
 public:
  enum class Look : uint8_t { Plain, On, Off, Greyed };

  void clear() { placed_.clear(); }
  // `name` is what scripts call it.
  bool button(std::string_view name, const char* label, float width, Look look = Look::Plain);
  void toggle(Host& host, Toggle toggle, float width);
  // A row with a button for each choice, named "switch.choice"; the next choice also has the switch's own
  // name.
  void choices(Host& host, core::Switches::Id id);

  // Those wholly in view, in CSS pixels.
  [[nodiscard]] core::Json describe() const;

 private:
  struct Placed {
    std::array<char, 32> name;
    vec2 corner;
    vec2 size;
  };

  void noteLastItem(std::string_view name);

  core::FixedVector<Placed, 48> placed_;
};

// The width of each of `count` controls that share what is left of a row.
float shareOfRow(int count);

}  // namespace panel
