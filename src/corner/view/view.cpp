#include "corner/view/view.h"

#include "core/transform.h"
#include "corner/view/cone_picture.h"
#include "corner/view/effects.h"

namespace corner {

void View::restart(uint32_t seed, bool attract) {
  attract_ = attract;
  hasMoved_ = false;
  remarkTicks_ = ticketTicks_ = admireTicks_ = 0;
  particles_ = scene::Particles(seed);
  street_ = {};
  notepad_ = {};
  orbit_.restart();
  raccoon_.appear(poseRaccoon(evening_, art_, orbit_.heading()));
  orbit_.settle(shot());
  for (int index = 0; index < evening_.state.officials.size(); ++index)
    officials_[index].appear(evening_, art_, index);
  watcher_.appear(evening_);
  things_.appear(evening_);
}

void View::settle() {
  hasMoved_ = true;
  raccoon_.appear(poseRaccoon(evening_, art_, orbit_.heading()));
  orbit_.settle(shot());
}

// Within the watcher's range, the frame leans toward it: a portrait screen is too narrow to hold both by
// luck.
Shot View::shot() const {
  const vec2 here = evening_.state.raccoon.position;
  const WatcherRules& watcher = evening_.rules.watcher;
  const vec2 toWatcher = core::flat(watcher.eye) - here;
  const vec2 right = core::rightOf(core::forward(orbit_.heading()));
  const float lean = glm::clamp(0.4F * glm::dot(toWatcher, right), -1.3F, 1.3F);
  // Once it is well behind the raccoon, leaning would only bring its pole up to the lens.
  const float ahead = glm::smoothstep(-5.5F, -3.0F, glm::dot(toWatcher, core::forward(orbit_.heading())));
  const float inRange = 1 - glm::smoothstep(watcher.range - 3, watcher.range, glm::length(toWatcher));
  return {core::lifted(here, 0.55F), closeness(), right * lean * ahead * inRange};
}

float View::closeness() const {
  const State& state = evening_.state;
  // The opening shot stays wide until the player takes over, and a queue is too long to admire from close to.
  if (!hasMoved_ || admireTicks_ > 0) return 0;
  const WatcherRules& watcher = evening_.rules.watcher;
  const vec2 here = state.raccoon.position;
  float nearest = glm::min(glm::distance(here, core::flat(watcher.eye)) - watcher.range + 2,
                           glm::distance(here, evening_.rules.tap));
  for (const Official& official : state.officials)
    nearest = glm::min(nearest, glm::distance(here, official.position));
  for (const Prop& prop : state.props) {
    if (prop.position != here) nearest = glm::min(nearest, glm::distance(here, prop.position));
  }
  return 1 - glm::smoothstep(3.0F, 6.5F, nearest);
}

void View::answer(const Event& event) {
  switch (event.kind) {
    case Event::Kind::Swiped:
    case Event::Kind::Took:
    case Event::Kind::TurnedTap:
      return raccoon_.jolt(0.6F);
    case Event::Kind::Wore:
      return raccoon_.jolt(-1);
    case Event::Kind::Chittered:
      remark_ = event.which == kNone ? art_.chitter : art_.props[event.which].chitter;
      remarkTicks_ = core::ticks(0.6F);
      return raccoon_.jolt(0.9F);
    case Event::Kind::Labelled:
      ticketTicks_ = core::ticks(4);
      return;
    case Event::Kind::TaskDone:
      remark_ = art_.tasks[event.which].cheer;
      remarkTicks_ = core::ticks(3.5F);
      if (evening_.rules.tasks[event.which].goal == Goal::Queue) admireTicks_ = remarkTicks_;
      return raccoon_.jolt(1);
    default:
      return;
  }
}

void View::tick(const input::Command& command) {
  hasMoved_ = hasMoved_ || command.move != input::Stick{};
  for (int* countdown : {&remarkTicks_, &ticketTicks_, &admireTicks_})
    *countdown = glm::max(*countdown - 1, 0);
  for (const Event& event : evening_.state.events) answer(event);
  orbit_.tick(shot(), command.look.value());
  raccoon_.tick(poseRaccoon(evening_, art_, orbit_.heading()));
  for (int index = 0; index < evening_.state.officials.size(); ++index)
    officials_[index].tick(evening_, art_);
  watcher_.tick(evening_);
  things_.tick(evening_);
  street_.tick(evening_);
  notepad_.tick(evening_, command);
  emitEffects(particles_, evening_);
  particles_.tick();
}

scene::Camera View::camera(float blend, float aspect) const {
  scene::Camera camera = orbit_.camera(blend, aspect);
  if (!attract_) return camera;
  // From the pavement, drifting, with the raccoon above the caption and the watcher above the raccoon.
  const float drift = core::sin((static_cast<float>(evening_.state.tick % 1500) + blend) * core::kTau / 1500);
  camera.eye = {-0.2F + 0.8F * drift, 2.7F, 12.6F};
  camera.target = {-1, 0.2F, 2};
  camera.fieldOfView = core::radians(52);
  return camera;
}

void View::describe(scene::Frame& frame, const game::Audience& audience) const {
  Bearers bearers{raccoon_.describe(frame, art_.raccoonModel)};
  for (int index = 0; index < evening_.state.officials.size(); ++index) {
    const std::span<scene::Bone> bones = officials_[index].person().describe(frame);
    bearers.hats[index] = bones[figure::kHat].transform;
    bearers.hands[index] = bones[figure::kRightHand].transform[3];
  }
  // The title screen shares its draws with the ship, so there only the living cast shadows.
  street_.describeCars(frame, evening_, art_, !attract_);

  const std::span<scene::Bone> things = frame.addActor(art_.thingsModel, mat4(1), !attract_);
  things_.describe(frame, things, bearers, evening_, art_);
  watcher_.describe(frame, things, evening_, art_);
  describeCone(frame, evening_);
  describeVerdict(frame, evening_, art_);

  describeHeadlights(frame, evening_);
  describeRings(frame, evening_);
  if (!audience.reducedMotion) describeFlash(frame, evening_);
  describeLamps(frame, things, evening_, art_, audience.particleShare);
  describeSignals(frame, evening_, art_);
  describeFireflies(frame, raccoon_.position(frame.blend), audience.particleShare);
  particles_.describe(frame, attract_ ? kGlows : "effects", audience.particleShare);
}

}  // namespace corner
