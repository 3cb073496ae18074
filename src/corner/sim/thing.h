// How the rules refer to things: by index into the lists of assets/corner/, within these limits.
#pragma once

#include <cstdint>

namespace corner {

// Nobody, or nothing.
constexpr int kNone = -1;
constexpr int kEvenings = 5;
constexpr int kMaxPeople = 12;
constexpr int kMaxProps = 40;
constexpr int kMaxTasks = 24;
constexpr int kMaxWatchers = 5;
constexpr int kMaxDoors = 4;
constexpr int kMaxTurfs = 16;
constexpr int kMaxLanes = 2;
// The first label is the one that a bare raccoon gets.
constexpr int kBareLabel = 0;

// Anything that can be seen, followed or dressed.
struct Thing {
  enum class Kind : uint8_t { Nothing, Raccoon, Prop, Person };

  Kind kind = Kind::Nothing;
  int index = kNone;

  static constexpr Thing raccoon() { return {Kind::Raccoon}; }
  static constexpr Thing prop(int which) { return {Kind::Prop, which}; }
  static constexpr Thing person(int which) { return {Kind::Person, which}; }

  explicit operator bool() const { return kind != Kind::Nothing; }
  [[nodiscard]] bool isRaccoon() const { return kind == Kind::Raccoon; }
  // Each is kNone for anything else.
  [[nodiscard]] int asProp() const { return kind == Kind::Prop ? index : kNone; }
  [[nodiscard]] int asPerson() const { return kind == Kind::Person ? index : kNone; }
  bool operator==(const Thing&) const = default;
};

// Some of an enumeration's values, or some indices below 32.
template <typename Member>
struct Set {
  uint32_t bits = 0;

  [[nodiscard]] bool has(Member member) const { return (bits >> static_cast<unsigned>(member) & 1U) != 0; }
  [[nodiscard]] bool hasAll(Set other) const { return (bits & other.bits) == other.bits; }
  void add(Member member) { bits |= 1U << static_cast<unsigned>(member); }
};

}  // namespace corner
