// What can go wrong, and on what.
#pragma once

#include <array>
#include <cstdint>

namespace ship {

constexpr int kNone = -1;

enum class FittingKind : uint8_t { Valve, Bowl, Cleanout, Lever, Coupling, Pump, Elbow, Drain, TankValve };

enum class FaultKind : uint8_t {
  LooseValve,
  BowlClog,
  StuckValve,
  LineClog,
  CrackedCoupling,
  PumpTrip,
  Scale,
  DryTrap,
};
inline constexpr std::array kFaultNames{"looseValve",      "bowlClog", "stuckValve", "lineClog",
                                        "crackedCoupling", "pumpTrip", "scale",      "dryTrap"};
constexpr int kFaultKinds = kFaultNames.size();

constexpr FittingKind fittingFor(FaultKind kind) {
  using enum FittingKind;
  constexpr std::array kFittings{Valve, Bowl, Bowl, Cleanout, Coupling, Pump, Elbow, Drain};
  return kFittings[static_cast<size_t>(kind)];
}

// The leak that tape can stop on such a fitting. Only valves, bowls and couplings have one.
constexpr FaultKind leakOf(FittingKind kind) {
  if (kind == FittingKind::Valve) return FaultKind::LooseValve;
  return kind == FittingKind::Bowl ? FaultKind::StuckValve : FaultKind::CrackedCoupling;
}

// A few values of an enumeration.
template <typename Enum>
struct Set {
  uint32_t bits = 0;

  [[nodiscard]] bool has(Enum value) const { return (bits >> static_cast<unsigned>(value) & 1U) != 0; }
  void add(Enum value) { bits |= 1U << static_cast<unsigned>(value); }
};

}  // namespace ship
