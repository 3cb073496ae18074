// Which cells can be seen: a flood through portals from the cell that holds the eye, narrowing a rectangle
// of the screen as it goes. When in doubt it sees more. It never allocates.
#pragma once

#include <array>

#include "scene/frame.h"

namespace visibility {

// Part of the screen, from -1 to 1. The default one is empty.
struct Window {
  vec2 min{1};
  vec2 max{-1};

  static Window whole() { return {vec2(-1), vec2(1)}; }
  [[nodiscard]] bool empty() const { return min.x >= max.x || min.y >= max.y; }
  bool operator==(const Window&) const = default;
};

class Flood {
 public:
  void run(const scene::Frame& frame);

  [[nodiscard]] bool sees(int cell) const { return !windows_[cell].empty(); }
  // Whether any of a box could show through the window on `cell`.
  [[nodiscard]] bool sees(int cell, const core::Box& box) const;
  // Whether any of a box that moves could show, in whichever cells it lies.
  [[nodiscard]] bool sees(const core::Box& box) const;
  [[nodiscard]] bool seesOutdoors() const { return seesOutdoors_; }
  // world::kNoCell when the eye has left the level.
  [[nodiscard]] int root() const { return root_; }

 private:
  void widen(int cell, Window window);
  [[nodiscard]] Window windowOn(const world::Portal& portal) const;
  [[nodiscard]] bool shows(Window window, const core::Box& box) const;

  const world::Level* level_ = nullptr;
  vec3 eye_{0};
  float nearest_ = 0;
  mat4 clipFromOffset_{1};
  bool seesOutdoors_ = false;
  int root_ = world::kNoCell;
  std::array<Window, world::kMaxCells> windows_;
  core::FixedVector<int, world::kMaxCells> seen_;
  core::FixedVector<int, world::kMaxCells> waiting_;
};

}  // namespace visibility
