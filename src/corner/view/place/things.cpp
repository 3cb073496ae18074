#include "corner/view/place/things.h"

#include "corner/sim/paw.h"

namespace corner {
namespace {

using core::moved;
using core::scaled;
using core::turned;
using Place = Prop::Place;

constexpr float kBinHeight = 1;
constexpr float kBinRadius = 0.43F;
constexpr float kAxleHeight = 0.22F;

// Near enough to start a throw from.
vec3 roughPosition(const Evening& evening, int index) {
  const Prop& prop = evening.state.props[index];
  float height = prop.height + (prop.withRaccoon() || prop.place == Place::Held ? 0.7F : 0);
  if (prop.place == Place::Home && evening.rules.props[index].is(Tag::Hat)) height = 1.8F;
  return core::lifted(prop.position, height);
}

// Up the side that faces the street, in turn to the left and to the right.
mat4 hungUp(const PropArt& look, int slot) {
  const auto rank = static_cast<float>(slot);
  const mat4 nail = moved({0, 0.75F + 0.42F * rank, 0}) * turned({0, sideOf(slot) * 0.9F, 0});
  if (look.encircles) return nail * turned({0.15F, 0, 0.1F});
  return nail * moved({0, -0.4F * look.grip, 0.34F}) * turned({look.grip < 0.15F ? 1.3F : 0.3F, 0, 0});
}

void posePaddle(scene::Bone& paddle, const Bearers& bearers, const State& state) {
  paddle.transform = hidden();
  for (int index = 0; index < state.people.size(); ++index) {
    const Person& person = state.people[index];
    if (person.activity != Activity::Halt) continue;
    const float raised = glm::smoothstep(0.0F, 15.0F, static_cast<float>(person.ticks));
    paddle.transform = core::placed(bearers.cast[index].hand, person.heading * 0.6F) * scaled(vec3(raised));
  }
}

}  // namespace

void Things::appear(const Evening& evening, const Art& art) {
  *this = {};
  for (int index = 0; index < evening.state.props.size(); ++index) {
    const Prop& prop = evening.state.props[index];
    Motion& motion = motions_[index];
    motion.place = prop.place;
    motion.last = roughPosition(evening, index);
    motion.track.snap(core::lifted(prop.position, prop.height + kFloor));
    motion.heading.snap(prop.heading);
    if (evening.rules.props[index].is(Tag::Bin) && art.props[index].bone != kNone) bin_ = index;
  }
}

void Things::tickProp(const Evening& evening, const Art& art, int index) {
  const Prop& prop = evening.state.props[index];
  const PropKind& kind = evening.rules.props[index];
  Motion& motion = motions_[index];
  const vec3 rough = roughPosition(evening, index);
  const float leap = glm::distance(rough, motion.last);
  if (motion.ticksLeft == 1) motion.wobble.velocity = 5;
  if (motion.ticksLeft > 0) --motion.ticksLeft;
  const bool changedHands = motion.place != prop.place && !kind.is(Tag::Fixed);
  if ((changedHands || leap > 0.6F) && motion.place != Place::Away) {
    motion.from = motion.last;
    motion.ticksLeft = motion.ticksAloft = core::ticks(0.26F + 0.06F * glm::min(leap, 12.0F));
  }
  motion.place = prop.place;
  motion.last = rough;

  const bool afloat = std::ranges::any_of(
      evening.rules.zones, [&](const Zone& zone) { return zone.water && zone.holds(prop.position); });
  const float bob = afloat ? 0.025F * beat(evening.state.tick, 0.5F) - 0.04F : 0;
  motion.track.moveTo(core::lifted(prop.position, prop.height + kFloor + bob));
  if (leap > 0.6F) motion.track.snap(motion.track.now);
  motion.heading.follow(motion.heading.value + core::wrapAngle(prop.heading - motion.heading.value), 4);
  if (art.props[index].axles != kNone) motion.rolled += glm::distance(motion.track.now, motion.track.before);

  const bool playing = kind.is(Tag::Loud) && prop.place == Place::Loose;
  const bool teetering = kind.is(Tag::Teeters) && prop.place == Place::Home;
  motion.wobble.follow(playing || teetering ? 0.07F * beat(evening.state.tick, playing ? 2 : 0.6F) : 0, 3,
                       0.18F);
}

void Things::tickBin(const Evening& evening) {
  const Raccoon& raccoon = evening.state.raccoon;
  const bool toppled = evening.state.props[bin_].toppled;
  const bool inside = raccoon.mode == Raccoon::Mode::InBin;
  const bool rummaging = inside && raccoon.modeTicks < kRummageTicks;
  if ((raccoon.mode == Raccoon::Mode::Climbing && raccoon.modeTicks % 21 == 1) ||
      (rummaging && raccoon.modeTicks % 9 == 1)) {
    motions_[bin_].wobble.velocity += 1.4F;
  }
  binFall_.follow(toppled ? 1 : 0, 2.2F, 0.45F);
  const bool open = inside ? !rummaging : evening.state.vanHere && evening.state.act >= Act::Spotlight;
  lidLift_.follow(open && !toppled ? 1 : 0, 4, 0.8F);
}

void Things::tick(const Evening& evening, const Art& art) {
  const State& state = evening.state;
  for (int index = 0; index < state.props.size(); ++index) tickProp(evening, art, index);
  for (const Event& event : state.events) {
    if (event.which == kNone) continue;
    if (event.kind == Event::Kind::Ticketed && event.which != cited_[0]) cited_ = {event.which, cited_[0]};
    if (event.kind == Event::Kind::Pecked || event.kind == Event::Kind::Bumped ||
        event.kind == Event::Kind::Mounted) {
      motions_[event.which].wobble.velocity += 1.5F;
    }
  }
  if (bin_ != kNone) tickBin(evening);
  tapTurn_.follow(state.sprayTicks > 0 ? 9 : 0, 1.2F);
}

mat4 Things::standing(int prop, float blend) const {
  const Motion& motion = motions_[prop];
  return core::placed(motion.track.at(blend), motion.heading.at(blend));
}

mat4 Things::onHost(int index, const Bearers& bearers, const Evening& evening, const Art& art,
                    float blend) const {
  const Prop& prop = evening.state.props[index];
  const PropArt& look = art.props[index];
  if (const int wearer = prop.host.asPerson(); wearer != kNone) {
    const float sunk = look.encircles ? 0 : glm::min(look.worn[3].y, 0.0F);
    return bearers.cast[wearer].hat * moved({0, art.cast[wearer].hair + sunk, 0}) * scaled(vec3(0.9F));
  }
  const int host = prop.host.asProp();
  if (host == kNone) return standing(index, blend);
  const PropKind& kind = evening.rules.props[host];
  if (kind.is(Tag::Gathers)) return standing(host, blend) * hungUp(look, prop.slot);
  // What is in a parcel sticks out of the top, so that the player can see that it went in.
  if (kind.address != kNone) {
    return placeOf(host, bearers, evening, art, blend) * moved({0, 0.56F - 0.7F * look.grip, 0}) *
           turned({0, 0, 0.2F});
  }
  const vec3 aside(kind.room > 1 ? 0.26F * sideOf(prop.slot) : 0, 0, 0);
  return standing(host, blend) * moved(kind.seat + aside);
}

mat4 Things::placeOf(int index, const Bearers& bearers, const Evening& evening, const Art& art,
                     float blend) const {
  const Prop& prop = evening.state.props[index];
  const PropKind& kind = evening.rules.props[index];
  const PropArt& look = art.props[index];
  switch (prop.place) {
    case Place::Away:
      return hidden();
    case Place::Worn:
      return (look.wear == PropArt::Wear::Head ? bearers.raccoon.head : bearers.raccoon.back) * look.worn;
    case Place::Carried:
      return bearers.raccoon.hands * turned({0.2F, 1.2F, 0}) * moved({-0.2F, -0.7F * look.grip, 0.08F});
    case Place::On:
      return onHost(index, bearers, evening, art, blend);
    case Place::Held: {
      if (kind.is(Tag::Fixed) || prop.host.asPerson() == kNone) break;
      const Pegs& holder = bearers.cast[prop.host.index];
      return look.wear == PropArt::Wear::Over
                 ? core::placed(holder.arms, holder.heading) * moved({0, -0.25F, 0.3F})
                 : core::placed(holder.hand, holder.heading) * moved({0, -look.grip, 0.14F});
    }
    case Place::Home:
      if (kind.is(Tag::Hat))
        return evening.state.people[kind.owner].present ? bearers.cast[kind.owner].hat : hidden();
      break;
    default:
      break;
  }
  if (kind.is(Tag::Tap)) return standing(index, blend) * turned({0, tapTurn_.at(blend), 0});
  return standing(index, blend);
}

void Things::poseBin(std::span<scene::Bone> bones, const Bearers& bearers, const Evening& evening,
                     const Art& art, float blend) const {
  const Raccoon& raccoon = evening.state.raccoon;
  // It bounces back off the ground, never through it.
  const float fall = 1 - std::abs(1 - binFall_.at(blend));
  const float rattle = motions_[bin_].wobble.at(blend);
  const mat4 base = standing(bin_, blend);
  const mat4 bin =
      base * moved({0, kBinRadius * fall, -0.5F * fall}) * turned({fall * core::kPi / 2 + rattle, 0, rattle});
  bones[art.props[bin_].bone].transform = bin;

  // Ajar over a corner of pizza; on the ground; or worn as a hat.
  mat4 lid = bin * moved({0, kBinHeight + 0.05F + std::abs(rattle), 0}) * turned({-0.1F, 0, 3 * rattle});
  if (fall > 0.5F) lid = base * moved({0.9F * fall, 0.05F + 3 * (1 - fall), 1.2F * fall});
  const bool inside = raccoon.mode == Raccoon::Mode::InBin;
  const mat4 lifted = inside && raccoon.worn == kNone ? bearers.raccoon.head * moved({0, 0.22F, -0.1F}) *
                                                            turned({-0.4F, 0, 0.15F}) * scaled(vec3(0.66F))
                                                      : base * moved({0.95F, 0.06F, -0.3F});
  bones[art.things.lid].transform = lid + (lifted - lid) * core::saturate(lidLift_.at(blend));
  bones[art.things.lid].glow = bones[art.props[bin_].bone].glow;

  bones[art.things.pizza].transform =
      inside && raccoon.modeTicks > kRummageTicks
          ? bearers.raccoon.hands * moved({0, -0.1F, 0.16F}) * turned({-0.3F, 0, 0}) * scaled(vec3(0.85F))
          : bin * moved({0, kBinHeight + 0.03F, 0.28F}) * turned({1.8F, 0, 0});
}

std::span<scene::Bone> Things::describe(scene::Frame& frame, const Bearers& bearers, const Evening& evening,
                                        const Art& art, bool shadows) const {
  const std::span<scene::Bone> bones = frame.addActor(art.models.things, mat4(1), shadows);
  const PawAction tap = pawAction(evening);
  const PawAction hold = holdAction(evening);
  for (int index = 0; index < evening.state.props.size(); ++index) {
    const PropArt& look = art.props[index];
    if (look.bone == kNone) continue;
    const Motion& motion = motions_[index];
    const float bulk = evening.rules.props[index].bulk;
    mat4 transform = placeOf(index, bearers, evening, art, frame.blend) *
                     turned({0, 0, motion.wobble.at(frame.blend) / (1 + 4 * bulk)});
    if (motion.ticksLeft > 0) {
      const auto aloft = static_cast<float>(motion.ticksAloft);
      const float left = (static_cast<float>(motion.ticksLeft) - frame.blend) / aloft;
      const float arc = aloft * aloft * 0.004F + 1.2F;
      transform[3] =
          vec4(glm::mix(vec3(transform[3]), motion.from, left) + core::kUp * (arc * left * (1 - left)), 1);
    }
    bones[look.bone].transform = transform;
    for (int axle = 0; look.axles != kNone && axle < 2; ++axle) {
      mat4& wheels = bones[look.axles + axle].transform;
      wheels = transform * wheels * turned({motion.rolled / kAxleHeight, 0, 0});
    }
    if (motion.place != Place::Away && transform[3].y < 0.2F) {
      frame.addBlob({transform[3].x, kFloor, transform[3].z}, 0.5F + bulk, 0.4F);
    }
    const bool outlined = (tap.target == Thing::prop(index) && !evening.state.props[index].withRaccoon()) ||
                          (hold.verb == PawAction::Verb::PutOn && hold.target == Thing::prop(index));
    if (outlined) bones[look.bone].glow = 0.22F + 0.12F * beat(frame.tick, 1);
  }
  posePaddle(bones[art.things.paddle], bearers, evening.state);
  if (bin_ != kNone) poseBin(bones, bearers, evening, art, frame.blend);

  for (int ticket = 0; ticket < 2; ++ticket) {
    const int prop = cited_[ticket];
    bones[art.things.citations + ticket].transform =
        prop == kNone || art.props[prop].bone == kNone
            ? hidden()
            : bones[art.props[prop].bone].transform * moved({0.22F, art.props[prop].grip + 0.1F, 0}) *
                  turned({0, 1.5F, 0.3F});
  }
  return bones;
}

}  // namespace corner
