#include "ship/view/view.h"

#include "ship/view/dashboard.h"
#include "ship/view/guidance.h"
#include "ship/view/sheen.h"

namespace ship {
namespace {

constexpr vec3 kWorkLight{0.42F, 0.38F, 0.3F};

}  // namespace

void View::begin(const Moment& now, uint32_t seed) {
  rig_.settle(now);
  crowd_ = {};
  crowd_.tick(now, rig_.ground(now));
  chief_.settle(now);
  fixtures_.settle(now);
  bulges_ = {};
  effects_ = Effects(seed);
  gloves_ = {};
  instruments_.settle(now);
}

void View::tick(const Moment& now) {
  rig_.tick(now);
  crowd_.tick(now, rig_.ground(now));
  chief_.tick(now, rig_.ground(now));
  fixtures_.tick(now);
  bulges_.tick(now);
  effects_.tick(now);
  gloves_.tick(now);
  instruments_.tick(now);
}

void View::describe(const Moment& now, scene::Frame& frame, const game::Audience& audience) const {
  const Mood mood{
      .age = now.rules.day.age, .seconds = now.seconds(frame.blend), .reducedMotion = audience.reducedMotion};
  now.show.lighting.apply(frame, mood);
  addSheen(frame, mood, audience.particleShare);
  crowd_.describe(now, frame);
  chief_.describe(now, frame);
  fixtures_.describe(now, frame);
  bulges_.describe(now, frame);
  effects_.describe(now, frame, audience.particleShare);
  // Hands without a body, and the light that they work by, are shown only to their owner.
  const scene::Camera own = camera(now, frame.blend, audience);
  if (!now.state.attract && glm::distance(own.eye, frame.camera.eye) < 0.01F) {
    frame.look.viewerFill += kWorkLight * rig_.closeness(frame.blend);
    gloves_.describe(now, frame, own, rig_, fixtures_);
  }
}

void View::describeHud(const Moment& now, scene::Hud& hud, const scene::Frame& frame,
                       const game::Audience& audience) const {
  const State& state = now.state;
  if (state.attract) return;
  hud.number("day", static_cast<float>(now.rules.day.number));
  hud.number("served", static_cast<float>(state.served));
  hud.number("missed", static_cast<float>(state.missed));
  if (state.ending != Ending::NotYet) return describeResult(now, hud);

  hud.text("mode", state.player.working() ? "working" : state.player.inCloseUp() ? "admiring" : "walking");
  hud.text("speech", chief_.speech());
  describeGauges(now, instruments_, hud);
  describeCalls(now, hud);
  describeHint(now, hud, audience.device);
  const float closeness = rig_.closeness(frame.blend);
  if (closeness == 0 && !state.player.inCloseUp()) describeTarget(now, hud, frame.camera);
  if (closeness > 0.8F && state.player.working()) describeJob(now, hud, frame.camera);
  if (instruments_.noiseAge < Instruments::kNoiseTime &&
      pin(hud, frame.camera, instruments_.noiseAt, "noiseX", "noiseY")) {
    hud.text("noise", instruments_.noise);
    hud.number("noiseAge", static_cast<float>(instruments_.noiseAge) / Instruments::kNoiseTime);
    hud.flag("cheering", instruments_.cheering);
  }
}

}  // namespace ship
