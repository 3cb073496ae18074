#include "corner/view/things.h"

#include "core/transform.h"
#include "corner/sim/raccoon.h"

namespace corner {
namespace {

using core::moved;
using core::scaled;
using core::turned;
using Place = Prop::Place;

constexpr int kFlightTicks = core::ticks(0.3F);
constexpr float kBinHeight = 1;
constexpr float kBinRadius = 0.43F;

// Near enough to start a throw from.
vec3 roughPosition(const Evening& evening, int index) {
  const Prop& prop = evening.state.props[index];
  float height = prop.place == Place::Loose || prop.place == Place::Home ? 0 : 0.6F;
  if (prop.place == Place::Home && evening.rules.props[index].hat) height = 1.8F;
  return core::lifted(prop.position, height);
}

mat4 restingPlace(const Evening& evening, const Art& art, const Bearers& bearers, int index) {
  const Prop& prop = evening.state.props[index];
  const PropKind& kind = evening.rules.props[index];
  const PropArt& look = art.props[index];
  if (prop.place == Place::Worn)
    return (look.wornOnHead ? bearers.raccoon.head : bearers.raccoon.back) * look.worn;
  if (prop.place == Place::Carried)
    return bearers.raccoon.hands * turned({0.2F, 1.2F, 0}) * moved({-0.2F, -0.7F * look.grip, 0.08F});
  if (prop.place == Place::Home && kind.hat) return bearers.hats[kind.owner];
  for (int official = 0; official < evening.state.officials.size(); ++official) {
    const Official& holder = evening.state.officials[official];
    if (holder.holding != index) continue;
    return core::placed(bearers.hands[official], holder.heading) * moved({0, -look.grip, 0.14F});
  }
  return core::placed(core::lifted(prop.position, kFloor + (kind.hat ? 0.04F : 0)), prop.heading);
}

}  // namespace

void Things::appear(const Evening& evening) {
  *this = {};
  for (int index = 0; index < evening.state.props.size(); ++index)
    flights_[index].last = roughPosition(evening, index);
}

void Things::tick(const Evening& evening) {
  const State& state = evening.state;
  for (int index = 0; index < state.props.size(); ++index) {
    Flight& flight = flights_[index];
    if (flight.ticksLeft == 1) flight.wobble.velocity = 5;
    if (flight.ticksLeft > 0) --flight.ticksLeft;
    if (flight.place != state.props[index].place) {
      flight.place = state.props[index].place;
      flight.from = flight.last;
      flight.ticksLeft = kFlightTicks;
    }
    flight.last = roughPosition(evening, index);
    flight.wobble.follow(0, 3, 0.18F);
  }
  for (const Event& event : state.events) {
    if (event.kind == Event::Kind::Ticketed) cited_ = event.which;
  }

  const Raccoon& raccoon = state.raccoon;
  const bool climbing = raccoon.mode == Raccoon::Mode::Climbing;
  const bool inside = raccoon.mode == Raccoon::Mode::InBin;
  const bool rummaging = inside && raccoon.modeTicks < kRummageTicks;
  if ((climbing && raccoon.modeTicks % 21 == 1) || (rummaging && raccoon.modeTicks % 9 == 1))
    binRattle_.velocity += 1.6F;
  binRattle_.follow(0, 4, 0.15F);
  binFall_.follow(state.binDown ? 1 : 0, 2.2F, 0.45F);
  lidLift_.follow(inside && !rummaging && !state.binDown ? 1 : 0, 4, 0.8F);
  tapTurn_.follow(state.sprayTicks > 0 ? 9 : 0, 1.2F);
}

void Things::poseBin(scene::Frame& frame, std::span<scene::Bone> bones, const Bearers& bearers,
                     const Evening& evening, const Rig& rig) const {
  const State& state = evening.state;
  // It bounces back off the ground, never through it.
  const float fall = 1 - std::abs(1 - binFall_.at(frame.blend));
  const float rattle = binRattle_.at(frame.blend);
  const mat4 base = core::placed(core::lifted(evening.rules.bin, kFloor), state.binFallHeading);
  const mat4 bin =
      base * moved({0, kBinRadius * fall, -0.5F * fall}) * turned({fall * core::kPi / 2 + rattle, 0, rattle});
  bones[rig.bin].transform = bin;
  frame.addBlob(base[3], 0.8F);

  // Ajar over a corner of pizza; on the ground; or worn as a hat.
  mat4 lid = bin * moved({0, kBinHeight + 0.05F + std::abs(rattle), 0}) * turned({-0.1F, 0, 3 * rattle});
  if (fall > 0.5F) lid = base * moved({0.9F * fall, 0.05F + 3 * (1 - fall), 1.2F * fall});
  const float lift = core::saturate(lidLift_.at(frame.blend));
  const mat4 aside = moved(core::lifted(evening.rules.bin + vec2(0.95F, -0.3F), 0.06F));
  const mat4 hat =
      bearers.raccoon.head * moved({0, 0.22F, -0.1F}) * turned({-0.4F, 0, 0.15F}) * scaled(vec3(0.72F));
  bones[rig.lid].transform = lid + ((state.raccoon.worn == kNone ? hat : aside) - lid) * lift;

  const bool eating = state.raccoon.mode == Raccoon::Mode::InBin && state.raccoon.modeTicks > kRummageTicks;
  bones[rig.pizza].transform =
      eating ? bearers.raccoon.hands * moved({0, -0.1F, 0.16F}) * turned({-0.3F, 0, 0}) * scaled(vec3(0.85F))
             : bin * moved({0, kBinHeight + 0.03F, 0.28F}) * turned({1.8F, 0, 0});
}

void Things::describe(scene::Frame& frame, std::span<scene::Bone> bones, const Bearers& bearers,
                      const Evening& evening, const Art& art) const {
  for (int index = 0; index < evening.state.props.size(); ++index) {
    const Flight& flight = flights_[index];
    mat4 transform =
        restingPlace(evening, art, bearers, index) * turned({0, 0, flight.wobble.at(frame.blend)});
    if (flight.ticksLeft > 0) {
      const float left = (static_cast<float>(flight.ticksLeft) - frame.blend) / kFlightTicks;
      transform[3] =
          vec4(glm::mix(vec3(transform[3]), flight.from, left) + core::kUp * (2.4F * left * (1 - left)), 1);
    }
    bones[art.props[index].bone].transform = transform;
    if (transform[3].y < 0.2F) frame.addBlob({transform[3].x, kFloor, transform[3].z}, 0.5F, 0.4F);
  }
  poseBin(frame, bones, bearers, evening, art.rig);
  bones[art.rig.handwheel].transform =
      core::placed(core::lifted(evening.rules.tap, 0.72F), tapTurn_.at(frame.blend));
  bones[art.rig.citation].transform = cited_ == kNone ? scaled(vec3(0))
                                                      : bones[art.props[cited_].bone].transform *
                                                            moved({0.19F, art.props[cited_].grip + 0.1F, 0}) *
                                                            turned({0, 1.5F, 0.3F});

  bones[art.rig.paddle].transform = scaled(vec3(0));
  for (int index = 0; index < evening.state.officials.size(); ++index) {
    const Official& official = evening.state.officials[index];
    if (official.activity != Activity::Halt) continue;
    const float raised = glm::smoothstep(0.0F, 15.0F, static_cast<float>(official.ticks));
    bones[art.rig.paddle].transform =
        core::placed(bearers.hands[index], official.heading * 0.6F) * scaled(vec3(raised));
  }

  const PawAction action = pawAction(evening);
  const float pulse = 0.22F + 0.12F * core::sin(static_cast<float>(frame.tick % 60) * core::kTau / 60);
  if (action.verb == PawAction::Verb::Take) bones[art.props[action.prop].bone].glow = pulse;
  if (action.verb == PawAction::Verb::Climb) bones[art.rig.bin].glow = bones[art.rig.lid].glow = pulse;
  if (action.verb == PawAction::Verb::TurnTap) bones[art.rig.handwheel].glow = pulse;
}

}  // namespace corner
