#include "ship/view/people/body.h"

namespace ship {
namespace {

using core::moved;
using core::scaled;
using core::turned;

constexpr float kSillHeight = 0.15F;

float stepOverSills(const world::Level& level, vec3 ground) {
  for (const world::Portal& portal : level.portals) {
    const float distance = portal.opening.distance(ground + core::kUp);
    if (distance < 0.55F) return kSillHeight * glm::smoothstep(0.55F, 0.15F, distance);
  }
  return 0;
}

}  // namespace

bool onParade(const Moment& now) {
  const Day& day = now.rules.day;
  return now.state.during(Twist::DressWhites) ||
         (!day.endless && std::ranges::count(day.twists, Twist::DressWhites, &ScriptedTwist::twist) > 0);
}

bool inStall(const Sailor& sailor) {
  return sailor.errand == Errand::Seated || (sailor.errand == Errand::Entering && sailor.path.size() < 2);
}

void Body::makeRoom(const Moment& now, const Walker& walker, vec2 viewer, float bulk) {
  const vec2 right = core::rightOf(core::forward(walker.heading));
  const bool walking = !walker.path.empty();
  vec2 wish(0);
  const auto keepFrom = [&](vec2 other, float room) {
    const vec2 away = walker.position - other;
    const float push = room + bulk - glm::length(away);
    if (push <= 0) return;
    // A walker passes to one side, and keeps to it.
    const float side = glm::dot(core::flat(position_) - other, right) < -0.1F ? -1.0F : 1.0F;
    wish += (walking ? right * side : core::normalizedOr(away, right)) * push;
  };
  const State& state = now.state;
  const auto pass = [&](const Walker& other, float room) {
    if (walking && &other != &walker) keepFrom(other.position, room);
  };
  keepFrom(viewer, walking ? 1.5F : 1.05F);
  pass(state.chief, 0.9F);
  if (state.knitter.doing != Knitter::Doing::Absent) pass(state.knitter, 1.1F);
  if (state.inspector.doing != Inspector::Doing::Absent) pass(state.inspector, 0.8F);
  for (const Sailor& sailor : state.sailors) {
    if (sailor.errand != Errand::Absent && !inStall(sailor)) pass(sailor, 0.75F);
  }
  sidestepGoal_ = wish == vec2(0) ? wish
                                  : world::walk(now.rules.deck.level, kSailorBody, walker.position,
                                                core::limited(wish, 0.75F)) -
                                        walker.position;
}

void Body::tick(const Moment& now, const figure::Build& build, vec2 spot, figure::Intent intent,
                const Act& act, uint32_t seed) {
  if (!present_) sidestep_.snap(sidestepGoal_ = vec2(0));
  sidestep_.follow(sidestepGoal_, 2.2F);
  // A sidestep that would leave this deck is not taken.
  const vec3 own = now.onDeck(spot);
  position_ = now.onDeck(spot + sidestep_.value);
  if (std::abs(position_.y - own.y) > 0.8F) position_ = own;
  intent.position = position_ + core::kUp * stepOverSills(now.rules.deck.level, position_);
  act.applyTo(intent, now.seconds() + 0.37F * static_cast<float>(seed % 16));
  if (!present_) person.appear(build, intent, seed);
  build_ = build;
  miserable_ = act.miserable();
  present_ = true;
  person.tick(intent);
}

bool Body::inTheWay(const Moment& now, const scene::Frame& frame, float bulk) const {
  const vec3 eye = frame.camera.eye;
  const int subject = now.state.player.fitting;
  if (std::abs(eye.y - position_.y - 1) > 1.8F) return false;
  return glm::distance(core::flat(position_), core::flat(eye)) < 0.42F + bulk ||
         (subject != kNone &&
          glm::distance(core::flat(position_), now.fitting(subject).front(0.7F)) < 0.55F + bulk);
}

void Body::describeHeld(const Moment& now, scene::Frame& frame, std::span<const scene::Bone> bones) const {
  const Show& show = now.show;
  const vec3 right = bones[figure::kRightHand].transform[3];
  const vec3 left = bones[figure::kLeftHand].transform[3];
  const float heading = core::headingOf(core::flat(bones[figure::kRoot].transform[2]));
  const auto heldAt = [&](vec3 hand, vec3 offset) { return core::placed(hand, heading) * moved(offset); };
  const vec3 between = (left + right) * 0.5F;
  const float seconds = now.seconds(frame.blend);
  switch (held.what) {
    case Belonging::Mug:
      show.addOnly(frame, Prop::Belonging, kMug, heldAt(right, {0.05F, 0.04F, 0.055F})).tint = heldTint;
      break;
    case Belonging::Clipboard:
      show.addOnly(frame, Prop::Belonging, kClipboard,
                   heldAt(left, {-0.06F, 0.07F, 0.06F}) * turned({1.75F, 0, 0}));
      break;
    case Belonging::Needles: {
      const auto pins = show.addSome(frame, Prop::Belonging, kPin, kOtherPin, mat4(1));
      const vec3 tips = core::point(heldAt(between, {0, 0.14F, 0.1F}), vec3(0));
      for (const auto& [pin, hand] : {std::pair(kPin, left), std::pair(kOtherPin, right)}) {
        const vec3 way = core::normalizedOr(tips - hand, core::kUp);
        pins[pin].transform = core::spanning(hand, hand + way * 1.4F, core::kUp, 1.4F);
      }
      show.addTrophy(frame, Trophy::Thing,
                     core::placed(tips, heading) * turned({-0.2F, 0, 0.08F * core::sin(seconds * 14)}));
      break;
    }
    case Belonging::Photo:
      show.addOnly(frame, Prop::Belonging, kPhoto, heldAt(between, {0, -0.15F, 0.08F}) * scaled(vec3(1.15F)));
      break;
    case Belonging::Swab:
      show.addOnly(frame, Prop::Belonging, kSwab,
                   heldAt(between, vec3(0)) * turned({0, 0.5F * core::sin(seconds * 3), 0}));
      break;
    case Belonging::Placard:
      show.add(frame, Prop::Placard,
               heldAt(right, vec3(0)) * turned({0, 0, 0.12F * core::sin(seconds * 4 + right.x)}));
      break;
    case Belonging::Magazine:
      show.add(frame, Prop::Magazine, heldAt(between, {0, 0.08F, 0.05F}))[0].tint = heldTint;
      break;
    case Belonging::Trophy:
      show.addTrophy(frame, held.trophy,
                     heldAt(right, {0.02F, 0.02F, 0.1F}) * turned({0, 0, 0.1F * core::sin(seconds * 4)}) *
                         scaled(vec3(1.25F)));
      break;
    default:
      // The baby and her present pass from hand to hand, and are the Homecoming's.
      break;
  }
}

std::span<scene::Bone> Body::describe(const Moment& now, scene::Frame& frame) const {
  const std::span<scene::Bone> bones = person.describe(frame);
  if (miserable_) bones[figure::kMouth].transform *= turned({0, 0, core::kPi});
  // In heavy seas everyone leans against the roll, feet where they were.
  if (const float lean = -1.3F * now.state.seas.roll; lean != 0) {
    mat4 shear(1);
    shear[1].x = lean;
    shear[3].x = -lean * position_.y;
    for (scene::Bone& bone : bones) bone.transform = shear * bone.transform;
  }
  describeHeld(now, frame, bones);
  return bones;
}

}  // namespace ship
