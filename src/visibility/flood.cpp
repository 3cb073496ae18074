#include "visibility/flood.h"

namespace visibility {
namespace {

// A little over a pixel, for rounding and for multisampling.
constexpr float kSlack = 0.01F;

Window overlap(Window a, Window b) { return {glm::max(a.min, b.min), glm::min(a.max, b.max)}; }

}  // namespace

Window Flood::windowOn(const world::Portal& portal) const {
  // The near plane may already be through a portal this close.
  if (portal.opening.distance(eye_) < 4 * nearest_) return Window::whole();
  Window window{vec2(1e9F), vec2(-1e9F)};
  const auto include = [&window](vec4 clip) {
    window = {glm::min(window.min, vec2(clip) / clip.w - kSlack),
              glm::max(window.max, vec2(clip) / clip.w + kSlack)};
  };
  const float front = nearest_ / 8;
  const auto corners = portal.corners();
  vec4 previous = clipFromOffset_ * vec4(corners.back() - eye_, 1);
  for (const vec3 corner : corners) {
    const vec4 clip = clipFromOffset_ * vec4(corner - eye_, 1);
    if (clip.w >= front) include(clip);
    if ((clip.w >= front) != (previous.w >= front)) {
      include(glm::mix(previous, clip, (front - previous.w) / (clip.w - previous.w)));
    }
    previous = clip;
  }
  return window;
}

void Flood::widen(int cell, Window window) {
  if (window.empty()) return;
  Window& known = windows_[cell];
  if (known.empty()) {
    seen_.push(cell);
  } else {
    window = {glm::min(known.min, window.min), glm::max(known.max, window.max)};
    if (window == known) return;
  }
  known = window;
  if (!waiting_.contains(cell)) waiting_.push(cell);
}

void Flood::run(const scene::Frame& frame) {
  level_ = &frame.stage->level;
  eye_ = frame.camera.eye;
  nearest_ = frame.camera.nearest;
  clipFromOffset_ = frame.camera.clipFromOffset();
  seesOutdoors_ = false;
  for (const int cell : seen_) windows_[cell] = {};
  seen_.clear();

  const int cellCount = static_cast<int>(level_->cells.size());
  root_ = level_->cellAt(eye_);
  for (int cell = 0; cell < cellCount; ++cell) {
    if (cell == root_ || root_ == world::kNoCell) widen(cell, Window::whole());
  }
  while (!waiting_.empty()) {
    const int cell = waiting_.back();
    waiting_.pop();
    if (level_->cells[cell].outdoors && !seesOutdoors_) {
      seesOutdoors_ = true;
      for (int tile = 0; tile < cellCount; ++tile) {
        if (level_->cells[tile].outdoors) widen(tile, Window::whole());
      }
    }
    for (const int index : level_->cells[cell].portals) {
      const world::Portal& portal = level_->portals[index];
      // A portal is looked through from the eye's own side only.
      const float ahead = (portal.opening.min - eye_)[portal.axis] * (portal.cells[0] == cell ? 1.0F : -1.0F);
      if (frame.closedPortals[index] || ahead < -4 * nearest_) continue;
      widen(portal.beyond(cell), overlap(windows_[cell], windowOn(portal)));
    }
  }
}

bool Flood::shows(Window window, const core::Box& box) const {
  if (window.empty() || box.empty()) return false;
  // A box is hidden when all of its corners lie beyond one edge of the window, or behind the eye.
  std::bitset<5> within;
  for (int corner = 0; corner < 8; ++corner) {
    const vec4 clip = clipFromOffset_ * vec4(box.corner(corner) - eye_, 1);
    if (clip.x >= window.min.x * clip.w) within.set(0);
    if (clip.x <= window.max.x * clip.w) within.set(1);
    if (clip.y >= window.min.y * clip.w) within.set(2);
    if (clip.y <= window.max.y * clip.w) within.set(3);
    if (clip.w > 0) within.set(4);
  }
  return within.all();
}

bool Flood::sees(int cell, const core::Box& box) const { return shows(windows_[cell], box); }

bool Flood::sees(const core::Box& box) const {
  if (seesOutdoors_ || root_ == world::kNoCell) return shows(Window::whole(), box);
  return std::ranges::any_of(seen_, [&](int cell) {
    return level_->cells[cell].bounds.overlaps(box) && shows(windows_[cell], box);
  });
}

}  // namespace visibility
