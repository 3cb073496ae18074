#include "input/hands.h"

namespace input {
namespace {

constexpr float kTapSlop = 12;
constexpr double kTapMilliseconds = 500;
constexpr float kDeadZone = 0.12F;

vec2 tiltOf(const ThumbStick& stick) {
  return pastDeadZone((stick.thumb - stick.center) * vec2(1, -1) / ThumbStick::kRadius, kDeadZone);
}

}  // namespace

vec2 pastDeadZone(vec2 tilt, float deadZone) {
  return core::normalizedOr(tilt, vec2(0)) * core::saturate((glm::length(tilt) - deadZone) / (1 - deadZone));
}

void Hands::setScreen(vec2 size) {
  // A toolbar that slides away only changes the height; a rotation leaves thumbs somewhere else.
  if (size.x != pending_.screen.x) releaseAll();
  pending_.screen = size;
}

void Hands::setMode(TouchMode mode) {
  if (mode == mode_) return;
  mode_ = mode;
  stroke_.reset();
  // A thumb left over from walking must not turn a wrench, nor the other way about.
  for (Pointer& pointer : pointers_) {
    pointer.role = Role::Spare;
    pointer.strayed = true;
  }
}

const Hands::Pointer* Hands::withRole(Role role) const {
  for (const Pointer& pointer : pointers_) {
    if (pointer.role == role) return &pointer;
  }
  return nullptr;
}

void Hands::press(const PointerEvent& event) {
  useDevice(event.mouse ? Device::Keyboard : Device::Touch);
  Role role = Role::Look;
  if (mode_ == TouchMode::Hand) {
    role = Role::Hand;
  } else if (!event.mouse && event.position.x < pending_.screen.x / 2) {
    role = Role::Stick;
  }
  if (role == Role::Hand) {
    // The newest finger takes over, so that a line can be hauled hand over hand.
    for (Pointer& pointer : pointers_) pointer.role = Role::Spare;
    pending_.handStart = event.position;
    stroke_ = {event.position, event.position};
    liftOwed_ = handWasDown_;
  } else if (withRole(role) != nullptr) {
    role = Role::Spare;
  }
  pointers_.push({event.id, role, event.position, event.position, event.milliseconds, false});
}

void Hands::drag(Pointer& pointer, vec2 position) {
  if (glm::distance(position, pointer.start) > kTapSlop) pointer.strayed = true;
  if (pointer.role == Role::Look) pending_.drag += position - pointer.position;
  if (pointer.role == Role::Hand && stroke_) stroke_->reached = position;
  // The stick follows a thumb that overshoots, so turning back answers at once.
  if (pointer.role == Role::Stick) {
    pointer.start = position + core::limited(pointer.start - position, ThumbStick::kRadius);
  }
  pointer.position = position;
}

void Hands::pointer(const PointerEvent& event) {
  using Phase = PointerEvent::Phase;
  const auto same = [&](const Pointer& pointer) { return pointer.id == event.id; };
  Pointer* pointer = std::find_if(pointers_.begin(), pointers_.end(), same);
  if (pointer != pointers_.end() && (event.phase == Phase::Move || event.phase == Phase::Up)) {
    drag(*pointer, event.position);
    const auto tapping = [&](const Pointer& each) {
      return !each.strayed && event.milliseconds - each.downAt < kTapMilliseconds;
    };
    if (event.phase == Phase::Up && std::ranges::count_if(pointers_, tapping) >= 3) {
      threeFingerTap_ = true;
      pointers_.clear();
    } else if (event.phase == Phase::Up && tapping(*pointer)) {
      pending_.tap = event.position;
    }
  }
  if (event.phase != Phase::Move) pointers_.removeIf(same);
  if (event.phase == Phase::Down) press(event);
}

void Hands::button(Button button, bool down) {
  if (down && !pending_.held.has(button)) pending_.pressed.set(button);
  pending_.held.set(button, down);
}

void Hands::forget(Button button) {
  pending_.pressed.set(button, false);
  pending_.held.set(button, false);
}

void Hands::setSticks(vec2 move, vec2 turn) {
  pending_.move = move;
  pending_.turn = core::limited(turn, 1);
}

void Hands::releaseAll() {
  pointers_.clear();
  stroke_.reset();
  pending_ = {.screen = pending_.screen, .device = pending_.device};
}

std::optional<ThumbStick> Hands::thumbStick() const {
  const Pointer* pointer = withRole(Role::Stick);
  if (pointer == nullptr) return std::nullopt;
  return ThumbStick{pointer->start, pointer->position};
}

std::optional<vec2> Hands::takeHand() {
  if (std::exchange(liftOwed_, false) || !stroke_) return std::nullopt;
  const bool caughtUp = glm::distance(stroke_->seen, stroke_->reached) <= kLongestHandStep;
  const vec2 hand = caughtUp
                        ? stroke_->reached
                        : stroke_->seen + core::limited(stroke_->reached - stroke_->seen, kLongestHandStep);
  stroke_->seen = hand;
  // Only now, so that the end of a stroke that fell between two ticks is still seen.
  if (caughtUp && withRole(Role::Hand) == nullptr) stroke_.reset();
  return hand;
}

Controls Hands::take() {
  Controls controls = pending_;
  controls.hand = takeHand();
  handWasDown_ = controls.hand.has_value();
  if (const auto stick = thumbStick()) controls.move += tiltOf(*stick);
  controls.move = core::limited(controls.move, 1);
  controls.held.bits |= controls.pressed.bits;

  pending_.drag = vec2(0);
  pending_.pressed = {};
  pending_.tap.reset();
  pending_.choice = 0;
  return controls;
}

}  // namespace input
