#include "ship/view/view.h"

#include "ship/view/hud/dashboard.h"
#include "ship/view/hud/guidance.h"
#include "ship/view/hud/notices.h"
#include "ship/view/hud/sheets.h"
#include "ship/view/plant/air.h"
#include "ship/view/plant/mends.h"
#include "ship/view/plant/puddles.h"
#include "ship/view/sheen.h"

namespace ship {
namespace {

// Seconds. Shut again, it saves drawing the whole passage behind the pier.
constexpr float kBrowOpenFor = 6;
constexpr vec3 kWorkLight{0.42F, 0.38F, 0.3F};

Mood moodOf(const Moment& now, float blend, const game::Audience& audience) {
  const TwistState& outage = now.state.twist(Twist::Blackout);
  const auto seconds = [](int ticks) { return static_cast<float>(ticks) * core::kTickSeconds; };
  return {now.rules.day.age, now.seconds(blend),
          outage.left > 0 ? blackoutDepth(seconds(outage.age), seconds(outage.left)) : 0,
          audience.reducedMotion};
}

}  // namespace

void View::begin(const Moment& now, uint32_t seed) {
  // Member by member, since a second View would not fit on the stack.
  rig_.settle(now);
  story_ = {};
  crowd_ = {};
  company_ = {};
  homecoming_ = {};
  trappings_ = {};
  doors_ = {};
  stalls_.settle();
  pipework_.settle(now);
  pumpRoom_ = {};
  bulges_ = {};
  effects_ = Effects(seed);
  gloves_ = {};
  instruments_.settle(now);
  story_.tick(now, signalsOf(now.rules, now.state));
  tickPeople(now);
}

void View::tickPeople(const Moment& now) {
  const vec3 viewer = story_.staged() != nullptr ? story_.shot(1, false).eye : rig_.eye(now);
  crowd_.tick(now, core::flat(rig_.eye(now)));
  company_.tick(now, story_, viewer);
  homecoming_.tick(now, story_, company_);
  trappings_.tick(now);
  const float daylight = homecoming_.since(Effect::OpenBrow);
  doors_.tick(now, daylight >= 0 && daylight < kBrowOpenFor);
}

void View::tick(const Moment& now) {
  const Signals signals = signalsOf(now.rules, now.state);
  rig_.tick(now);
  story_.tick(now, signals);
  tickPeople(now);
  stalls_.tick(now);
  pipework_.tick(now);
  pumpRoom_.tick(now);
  bulges_.tick(now);
  effects_.tick(now, story_.staged() != nullptr);
  gloves_.tick(now);
  instruments_.tick(now, signals);
}

scene::Camera View::camera(const Moment& now, float blend, const game::Audience& audience) const {
  if (story_.staged() == nullptr) return rig_.camera(now, blend, audience);
  return cameraFor(story_.shot(blend, audience.reducedMotion), audience);
}

void View::describe(const Moment& now, scene::Frame& frame, const game::Audience& audience) const {
  const bool staged = story_.staged() != nullptr;
  const Mood mood = moodOf(now, frame.blend, audience);
  now.show.lighting.apply(frame, mood);
  // Sprites come in three runs, one draw each: "sheen", "splashes", and "spray".
  describePuddles(now, frame);
  addSheen(frame, mood, audience.particleShare);

  company_.describe(now, frame, staged);
  doors_.describe(now, frame);
  if (staged) {
    homecoming_.describe(now, frame, audience);
    Gloves::describeGift(now, frame, homecoming_.since(Effect::Gift, frame.blend));
  } else {
    // Hands without a body, and the light that they work by, are shown only to their owner.
    const scene::Camera own = camera(now, frame.blend, audience);
    if (!now.state.attract &&
        glm::distance(own.eye, frame.camera.eye) + glm::distance(own.target, frame.camera.target) < 0.01F) {
      frame.look.viewerFill += kWorkLight * rig_.closeness(frame.blend);
      gloves_.describe(now, frame, own, rig_, pipework_);
    }
    crowd_.describe(now, frame);
    trappings_.describe(now, frame);
    describeAir(now, frame, audience.particleShare);
  }
  // The title screen shows two games, and cannot spare the draws for the plant.
  if (!now.state.attract) {
    pipework_.describe(now, frame);
    describeMends(now, frame);
    bulges_.describe(now, frame);
    pumpRoom_.describe(now, frame);
    stalls_.describe(now, frame);
  }
  effects_.describe(now, frame, audience.particleShare);
}

void View::describeShift(const Moment& now, scene::Hud& hud, const scene::Frame& frame,
                         const game::Audience& audience) const {
  const Player& player = now.state.player;
  hud.text("mode", player.working() ? "working" : player.inCloseUp() ? "admiring" : "walking");
  describeOpening(now, hud);
  describeGauges(now, instruments_, hud);
  describeNotices(now, hud);
  describeHint(now, hud, audience.device);
  // The first day teaches the gestures before it offers a way round them.
  hud.text("help", instruments_.struggling                    ? "urged"
                   : firstDay(now) && now.state.restarts == 0 ? ""
                                                              : "offered");
  const float closeness = rig_.closeness(frame.blend);
  if (closeness == 0 && !player.inCloseUp()) describeTarget(now, hud, frame.camera);
  if (closeness > 0.8F && player.working()) describeJob(now, hud, frame.camera);
  if (instruments_.noiseAge < Instruments::kNoiseTime &&
      pin(hud, frame.camera, instruments_.noiseAt, "noiseX", "noiseY")) {
    hud.text("noise", instruments_.noise->word);
    hud.number("noiseAge", static_cast<float>(instruments_.noiseAge) / Instruments::kNoiseTime);
    hud.flag("cheering", instruments_.noise->cheering);
  }
}

void View::describeHud(const Moment& now, scene::Hud& hud, const scene::Frame& frame,
                       const game::Audience& audience) const {
  const State& state = now.state;
  if (state.attract) return;
  hud.number("day", static_cast<float>(now.rules.day.number));
  hud.number("served", static_cast<float>(state.served));
  hud.number("missed", static_cast<float>(state.missed));
  if (const Step* line = story_.line()) {
    const Role& role = now.show.script.roles[line->who];
    hud.text("speech", line->says);
    hud.text("speaker", role.id);
    hud.text("portrait", role.portrait);
    hud.text("speakerName", role.name);
  }
  if (story_.performing()) {
    hud.flag("cinema", true);
    hud.flag("skippable", true);
  } else if (state.phase == Phase::Deciding) {
    hud.flag("cinema", true);
    hud.flag("asking", true);
  } else if (state.phase == Phase::Result) {
    describeResult(now, hud);
  } else {
    describeShift(now, hud, frame, audience);
  }
}

}  // namespace ship
