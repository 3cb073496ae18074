// Finds walks for one size of body across the ground of a level, on a grid. Allocates only when it is made,
// and a walk depends on nothing but its two ends, so simulations may call it.
#pragma once

#include <cstdint>
#include <vector>

#include "core/fixed_vector.h"
#include "world/collision.h"

namespace world {

// The corners still to be reached, in order. A walk with more corners than fit ends early.
using Path = core::FixedVector<vec2, 24>;

// The direction to walk along `path` from `position`, dropping corners as they are reached; zero at the end.
vec2 steerAlong(Path& path, vec2 position, float reach);

class Navigator {
 public:
  Navigator() = default;
  // Only ground that can be reached from `home` counts as walkable.
  Navigator(const Level& level, const Body& body, float spacing, vec2 home);

  // Where `to` cannot be stood on, the walk ends at the nearest spot that can.
  [[nodiscard]] Path plan(vec2 from, vec2 to) const;
  [[nodiscard]] bool walkable(vec2 point) const;
  [[nodiscard]] vec2 nearestWalkable(vec2 point) const;
  // Walkable points, such that all walkable ground is within `gap` of one.
  [[nodiscard]] std::vector<vec2> cover(float gap) const;

 private:
  struct Visit {
    int estimate;
    int square;
    bool operator<(const Visit& other) const {
      return estimate != other.estimate ? estimate > other.estimate : square > other.square;
    }
  };

  // Each square in or beside a box, seen from above.
  template <typename Action>
  void forSquaresUnder(const core::Box& box, Action action) const;
  // Opens the squares with a floor and headroom, and gives the height of each one's ground.
  std::vector<float> layGround(const Level& level, const Body& body);
  void closeLedges(const std::vector<float>& ground, float highestStep);
  [[nodiscard]] int squareAt(vec2 point) const;
  [[nodiscard]] vec2 centerOf(int square) const;
  [[nodiscard]] int nearestSquare(vec2 point) const;
  [[nodiscard]] bool clearLine(vec2 from, vec2 to) const;
  // Spreads from `source` until it meets `goal`, or everywhere for a goal of -1.
  void search(int source, int goal) const;

  vec2 origin_{0};
  float spacing_ = 1;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<uint8_t> open_;
  mutable std::vector<int> cost_;
  mutable std::vector<int> cameFrom_;
  mutable std::vector<Visit> frontier_;
};

}  // namespace world
