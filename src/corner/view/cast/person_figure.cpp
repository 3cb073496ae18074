#include "corner/view/cast/person_figure.h"

#include "core/transform.h"
#include "corner/view/cast/poses.h"

namespace corner {
namespace {

// Where a driver's feet are, in the vehicle.
constexpr vec3 kFootwell{0, 0.3F, 0.1F};

std::optional<vec3> attentionOf(const Evening& evening, const Person& person, const Voice& voice) {
  const Raccoon& raccoon = evening.state.raccoon;
  if (voice.atPole()) return evening.rules.watchers[0].eye;
  if (evening.state.act == Act::Spotlight) return core::lifted(raccoon.position, 0.6F);
  if (person.activity == Activity::Argue && person.rival != kNone) {
    return core::lifted(evening.state.people[person.rival].position, 1.5F);
  }
  if (person.listenTicks > 0) return core::lifted(person.focus, 0.5F);
  switch (person.activity) {
    case Activity::Routine:
    case Activity::Halt:
      if (voice.pose() == poseOf(figure::Gesture::Reach)) {
        return core::lifted(person.position + core::forward(person.heading), 0.3F);
      }
      // Being fooled does not stop them staring.
      if (glm::distance(raccoon.position, person.position) < 3.5F && raccoon.worn != kNone) {
        return core::lifted(raccoon.position, 0.6F);
      }
      return std::nullopt;
    case Activity::Raise:
      return core::lifted(person.position + core::forward(person.heading) * 2.0F, 3);
    case Activity::Sleep:
    case Activity::PutAway:
    case Activity::Shove:
    case Activity::Park:
    case Activity::Deliver:
    case Activity::Evict:
    case Activity::Soaked:
    case Activity::Flee:
      return std::nullopt;
    default:
      return core::lifted(person.focus, 0.4F);
  }
}

float joltOf(Activity activity) {
  switch (activity) {
    case Activity::Startled:
    case Activity::Soaked:
    case Activity::Flee:
      return 1.2F;
    case Activity::Alert:
    case Activity::Balk:
    case Activity::Answer:
    case Activity::LockedOut:
    case Activity::Claim:
      return 0.5F;
    default:
      return 0;
  }
}

}  // namespace

figure::Intent PersonFigure::perform(const Evening& evening, const Art& art, const Voice& voice) {
  const Person& person = evening.state.people[index_];
  const Role& role = evening.rules.cast[index_];
  driving_ = person.vehicle != kNone && person.vehicle == role.vehicle;
  seated_ = role.routine[0].sleeps && glm::distance(person.position, role.routine[0].position) < 0.3F;

  figure::Intent intent;
  intent.position = core::lifted(person.position, person.swimming ? -0.7F : kFloor);
  intent.heading = seated_ ? role.routine[0].heading : person.heading;
  intent.attention = attentionOf(evening, person, voice);
  intent.talking = voice.talking();
  int pose = voice.pose();
  const bool parcel =
      evening.state.raccoon.mode == Raccoon::Mode::Posted && evening.state.raccoon.holder == index_;
  const bool bulky = person.holding != kNone && art.props[person.holding].wear == PropArt::Wear::Over;
  if ((parcel || bulky) && pose != kHeave) pose = kLug;
  if (person.vehicle != kNone) pose = driving_ ? kDrive : kPush;
  // They walk up to a thing before they bend for it.
  if (pose == poseOf(figure::Gesture::Reach) && person.speed > 0.5F) pose = 0;
  strike(intent, pose, person.ticks);
  if (driving_ || seated_) seat(intent, person.ticks);
  if (driving_) {
    intent.position = kFootwell;
    intent.heading = 0;
    intent.attention.reset();
  }
  return intent;
}

void PersonFigure::appear(const Evening& evening, const Art& art, int index, const Voice& voice) {
  index_ = index;
  activity_ = evening.state.people[index].activity;
  body_.appear(art.cast[index].build, perform(evening, art, voice), index);
}

void PersonFigure::tick(const Evening& evening, const Art& art, const Voice& voice) {
  const Activity activity = evening.state.people[index_].activity;
  body_.tick(perform(evening, art, voice));
  if (activity != activity_ && joltOf(activity) > 0) body_.startle(joltOf(activity));
  activity_ = activity;
}

Pegs PersonFigure::describe(scene::Frame& frame, const Character& character, const mat4& vehicle) const {
  const std::span<scene::Bone> bones = body_.describe(frame);
  if (driving_) {
    frame.blobs.pop();
    for (scene::Bone& bone : bones) bone.transform = vehicle * bone.transform;
  }
  if (character.shorts) bones[figure::kLegs + 1].tint = bones[figure::kLegs + 4].tint = character.build.skin;
  const vec3 hand = bones[figure::kRightHand].transform[3];
  return {bones[figure::kHat].transform, hand, (hand + vec3(bones[figure::kLeftHand].transform[3])) / 2.0F,
          core::headingOf(core::flat(bones[figure::kRoot].transform[2]))};
}

}  // namespace corner
