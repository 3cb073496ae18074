#include "corner/view/view.h"

#include "corner/view/page/photo_camera.h"
#include "corner/view/place/ambience.h"
#include "corner/view/place/cone_picture.h"
#include "corner/view/place/effects.h"
#include "corner/view/place/fixtures.h"

namespace corner {
namespace {

// Further from the viewer than this, nobody misses the shadow of one of the cast.
constexpr float kShadowReach = 25;

float shareDone(const Evening& evening) {
  const int tasks = glm::max(evening.tasksDone() + evening.tasksLeft(), 1);
  return static_cast<float>(evening.tasksDone()) / static_cast<float>(tasks);
}

}  // namespace

void View::restart(uint32_t seed, bool attract) {
  attract_ = attract;
  admireTicks_ = 0;
  dusk_.snap(shareDone(evening_));
  particles_ = scene::Particles(seed);
  street_ = {};
  overlay_ = {};
  album_.clear();
  orbit_.restart();
  raccoon_.appear(poseRaccoon(evening_, art_, orbit_.heading()));
  orbit_.settle(shot());
  cast_.appear(evening_, art_);
  for (int index = 0; index < evening_.state.watchers.size(); ++index)
    watchers_[index].appear(evening_, index);
  things_.appear(evening_, art_);
  lamps_.appear(evening_, art_);
}

void View::settle() {
  overlay_.skipTeaching();
  raccoon_.appear(poseRaccoon(evening_, art_, orbit_.heading()));
  orbit_.settle(shot());
}

// The opening shot stays wide until the player takes over.
Shot View::shot() const {
  std::optional<vec2> admire;
  if (!overlay_.hasMoved()) admire = evening_.state.raccoon.position;
  if (admireTicks_ > 0) admire = admired_;
  return chooseShot(evening_, art_, orbit_.heading(), admire);
}

void View::answer(const Event& event) {
  switch (event.kind) {
    case Event::Kind::Swiped:
    case Event::Kind::Took:
    case Event::Kind::PutOn:
    case Event::Kind::TurnedTap:
    case Event::Kind::Hopped:
      return raccoon_.jolt(0.6F);
    case Event::Kind::Wore:
    case Event::Kind::Ate:
    case Event::Kind::Mounted:
    case Event::Kind::Bumped:
    case Event::Kind::Shooed:
      return raccoon_.jolt(-1);
    case Event::Kind::Chittered:
      return raccoon_.jolt(0.9F);
    case Event::Kind::TaskDone:
      admired_ = event.where;
      if (glm::distance(admired_, evening_.state.raccoon.position) > 2.5F) admireTicks_ = core::ticks(3.5F);
      return raccoon_.jolt(1);
    default:
      return;
  }
}

void View::tick(const input::Command& command) {
  admireTicks_ = glm::max(admireTicks_ - 1, 0);
  for (const Event& event : evening_.state.events) answer(event);
  dusk_.follow(shareDone(evening_), 0.1F);
  overlay_.tick(evening_, art_.words, command);
  orbit_.tick(shot(), command.look.value());
  raccoon_.tick(poseRaccoon(evening_, art_, orbit_.heading()));
  cast_.tick(evening_, art_);
  for (int index = 0; index < evening_.state.watchers.size(); ++index) watchers_[index].tick(evening_);
  things_.tick(evening_, art_);
  street_.tick(evening_);
  lamps_.tick(evening_, art_, stage_);
  emitEffects(particles_, evening_);
  particles_.tick();
  if (attract_) return;
  album_.tick(evening_);
  while (const std::optional<int> photo = album_.takeDue()) photograph(*photo);
}

void View::photograph(int photo) {
  const scene::Camera camera =
      photoCamera(album_.snapshotOf(photo), evening_, stage_.level, raccoon_.heading());
  scene::Frame& frame = album_.frameOf(photo);
  frame.reset(stage_, camera, evening_.state.tick, 1);
  RaccoonFigure posing = raccoon_;
  posing.stareAt(camera.eye);
  describeWorld(frame, posing, {.reducedMotion = true});
  // The flash.
  frame.look.outdoors.ambient += vec3(0.08F);
}

std::span<const scene::Frame> View::photos() const {
  return evening_.won() && !attract_ ? album_.frames() : std::span<const scene::Frame>{};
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

Bearers View::describeCast(scene::Frame& frame, const RaccoonFigure& raccoon) const {
  Bearers bearers{raccoon.describe(frame, art_.models.raccoon), {}};
  frame.actors.back().castsShadow = !attract_;
  for (int index = 0; index < evening_.state.people.size(); ++index) {
    const Person& person = evening_.state.people[index];
    // The title screen shares its draws with the ship, so it has only whoever halts the traffic.
    if (!person.present || (attract_ && index != evening_.rules.story.rivals[1])) {
      bearers.cast[index].hat = hidden();
      continue;
    }
    const mat4 vehicle = person.vehicle == kNone ? mat4(1) : things_.standing(person.vehicle, frame.blend);
    bearers.cast[index] = cast_.describe(frame, art_, index, vehicle);
    frame.actors.back().castsShadow =
        !attract_ && glm::distance(person.position, core::flat(frame.camera.eye)) < kShadowReach;
  }
  cast_.describeReporter(frame);
  return bearers;
}

void View::describeWorld(scene::Frame& frame, const RaccoonFigure& raccoon,
                         const game::Audience& audience) const {
  const Dusk& dusk = art_.dusks[evening_.state.evening - 1];
  lightEvening(frame, dusk, dusk_.at(frame.blend));
  lamps_.light(frame, art_);

  const bool shadows = !attract_;
  const auto scattered = [&](std::span<scene::Bone> bones) {
    frame.actors.back().lampLit = false;
    glowUnderLamps(frame, bones);
    return bones;
  };
  const Bearers bearers = describeCast(frame, raccoon);
  const std::span<scene::Bone> things = scattered(things_.describe(frame, bearers, evening_, art_, shadows));
  street_.describeVehicles(frame, evening_, art_, shadows);
  for (int index = 0; index < evening_.state.watchers.size(); ++index) {
    watchers_[index].describe(frame, evening_, art_, shadows);
  }
  if (!attract_) {
    scattered(describeFixtures(frame, things_, evening_, art_));
    describeBarriers(frame, evening_, art_);
  }

  describeSky(frame, dusk, !audience.reducedMotion);
  describeStreetLights(frame, evening_, art_, audience.reducedMotion);
  describeWater(frame, bearers, evening_, art_, audience.particleShare);
  describeGlints(frame, things, evening_, art_);
  lamps_.describe(frame, art_, audience.particleShare);
  describeFireflies(frame, raccoon_.position(frame.blend), audience.particleShare);
  particles_.describe(frame, kGlows, audience.particleShare);
}

void View::describe(scene::Frame& frame, const game::Audience& audience) const {
  for (int index = 0; index < evening_.state.watchers.size(); ++index) describeCone(frame, evening_, index);
  describePictograms(frame, evening_, art_);
  describeSummonses(frame, evening_);
  describeRings(frame, evening_);
  describeWorld(frame, raccoon_, audience);
  if (!audience.reducedMotion) describeFlashes(frame, evening_);
  // A script may have put the camera somewhere else, with nothing to look past.
  if (!attract_ && frame.camera.eye == orbit_.camera(frame.blend, frame.camera.aspect).eye) {
    frame.clearing = orbit_.clearing(frame.camera, frame.blend);
  }
}

void View::describeHud(scene::Hud& hud, const scene::Frame& frame, const game::Audience& audience) const {
  for (const auto& [name, text] : art_.words.page) hud.text(name, text);
  if (evening_.won()) {
    album_.describe(hud, evening_, art_.words);
  } else {
    overlay_.describe(hud, frame, audience.screen, evening_, art_.words, cast_);
  }
}

}  // namespace corner
