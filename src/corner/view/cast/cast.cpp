#include "corner/view/cast/cast.h"

#include "corner/view/cast/poses.h"

namespace corner {
namespace {

using Body = Character::Body;

constexpr float kReporterSpeed = 3;

vec3 overheadOf(const Evening& evening, const Art& art, int index) {
  const Person& person = evening.state.people[index];
  const Role& role = evening.rules.cast[index];
  const bool driving = person.vehicle != kNone && person.vehicle == role.vehicle;
  const bool crowned = person.wearing != kNone && person.wearing != role.hat;
  return core::lifted(person.position,
                      role.crown + art.cast[index].hair + (driving || crowned ? 0.85F : 0.45F));
}

}  // namespace

void Cast::appear(const Evening& evening, const Art& art) {
  reporterWalked_.reset();
  for (int index = 0; index < evening.state.people.size(); ++index) {
    Member& member = members_[index];
    const Person& person = evening.state.people[index];
    member = {};
    member.voice.tick(evening, art.words, index);
    member.overhead.snap(overheadOf(evening, art, index));
    if (art.cast[index].body == Body::Person) member.person.appear(evening, art, index, member.voice);
    if (art.cast[index].body == Body::Crane) member.crane.appear(person, index);
    if (art.cast[index].body == Body::Alligator) member.alligator.appear(person);
  }
}

void Cast::tick(const Evening& evening, const Art& art) {
  for (int index = 0; index < evening.state.people.size(); ++index) {
    Member& member = members_[index];
    const Person& person = evening.state.people[index];
    if (!person.present) continue;
    member.voice.tick(evening, art.words, index);
    member.overhead.moveTo(overheadOf(evening, art, index));
    if (art.cast[index].body == Body::Person) member.person.tick(evening, art, member.voice);
    if (art.cast[index].body == Body::Crane) member.crane.tick(person);
    if (art.cast[index].body == Body::Alligator) member.alligator.tick(person);
  }
  tickReporter(evening, art);
}

void Cast::tickReporter(const Evening& evening, const Art& art) {
  const State& state = evening.state;
  van_ = state.van;
  if (!state.vanHere || glm::distance(state.van, evening.rules.story.vanTo) > 0.3F) return;
  const std::vector<vec2>& walk = art.reporterWalk;
  const float walked = reporterWalked_.value_or(0) + kReporterSpeed * core::kTickSeconds;
  figure::Intent intent;
  intent.position = core::lifted(walk.back(), kFloor);
  intent.heading = core::headingOf(-walk.back()) + 0.9F;
  float left = walked;
  for (size_t corner = 1; corner < walk.size() && left >= 0; ++corner) {
    const vec2 leg = walk[corner] - walk[corner - 1];
    if (left < glm::length(leg)) {
      intent.position = core::lifted(walk[corner - 1] + glm::normalize(leg) * left, kFloor);
      intent.heading = core::headingOf(leg);
    }
    left -= glm::length(leg);
  }
  const Beat* beat = currentBeat(state, art.words);
  intent.talking = beat != nullptr && beat->who == kReporter;
  intent.attention = state.act >= Act::Spotlight ? core::lifted(state.raccoon.position, 0.6F)
                                                 : evening.rules.watchers[0].eye;
  strike(intent, intent.talking ? beat->pose : poseOf(figure::Gesture::Carry), state.actTicks);
  if (reporterWalked_) {
    reporter_.tick(intent);
  } else {
    reporter_.appear(art.reporter.build, intent, kReporter);
  }
  reporterWalked_ = walked;
}

Pegs Cast::describe(scene::Frame& frame, const Art& art, int index, const mat4& vehicle) const {
  const Character& character = art.cast[index];
  const Member& member = members_[index];
  if (character.body == Body::Crane) return member.crane.describe(frame, character.build.model);
  if (character.body == Body::Alligator) return member.alligator.describe(frame, character.build.model);
  return member.person.describe(frame, character, vehicle);
}

void Cast::describeReporter(scene::Frame& frame) const {
  if (reporterWalked_) reporter_.describe(frame);
}

vec3 Cast::overhead(int index, float blend) const {
  if (index != kReporter) return members_[index].overhead.at(blend);
  return reporterWalked_ ? reporter_.headTop(blend) + core::kUp * 0.3F : core::lifted(van_, 2.4F);
}

}  // namespace corner
