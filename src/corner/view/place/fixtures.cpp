#include "corner/view/place/fixtures.h"

namespace corner {
namespace {

using core::moved;
using core::scaled;
using core::turned;

constexpr float kBoomLength = 4.9F;
constexpr float kBarrierLength = 2;

void poseDoors(std::span<scene::Bone> bones, const Evening& evening, const Art& art) {
  for (int index = 0; index < evening.state.doors.size(); ++index) {
    const Door& door = evening.rules.doors[index];
    const float swung = art.doors[index].swing * glm::smoothstep(0.0F, 1.0F, evening.state.doors[index].open);
    // A door is made along +x.
    bones[art.doors[index].bone].transform = core::placed(
        core::lifted(door.hinge, kFloor), core::headingOf(door.latch - door.hinge) - core::kPi / 2 + swung);
  }
}

// A lift that can be ridden is on the boom, and any other hangs from the rope.
void poseLifts(std::span<scene::Bone> bones, const Things& things, const Evening& evening, const Art& art,
               float blend) {
  bones[art.fixtures.rope].transform = hidden();
  for (int index = 0; index < evening.state.props.size(); ++index) {
    const PropKind& kind = evening.rules.props[index];
    if (!kind.lift || evening.state.props[index].place == Prop::Place::Away) continue;
    const vec3 base = things.standing(index, blend)[3];
    if (!kind.is(Tag::Rides)) {
      bones[art.fixtures.rope].transform =
          core::spanning(base + core::kUp * 1.5F, art.markers.pulley, {0, 0, 1});
      continue;
    }
    const vec3 turret = art.markers.turret;
    const figure::Limb boom = figure::reach(turret, base + vec3(0, 0.75F, -0.6F), kBoomLength, {0, 1, -1});
    bones[art.fixtures.booms].transform = core::spanning(turret, boom.joint, {1, 0, 0}, 1.25F);
    bones[art.fixtures.booms + 1].transform = core::spanning(boom.joint, boom.end, {1, 0, 0});
  }
}

// Side on to the viewer: five push-ups, and then the dewlap.
void poseLizard(std::span<scene::Bone> bones, const scene::Frame& frame, const Guide& guide) {
  const float size =
      guide.task == kNone ? 0 : 1.5F * glm::smoothstep(0.0F, 14.0F, static_cast<float>(guide.ticks));
  const mat4 root = core::placed(core::lifted(guide.lizard, kFloor),
                                 core::headingOf(core::flat(frame.camera.axes()[0])) - 0.3F) *
                    scaled(vec3(size));
  const int moment = guide.ticks % 210;
  const float pushed = moment < 150 ? 0.5F + 0.5F * beat(moment, 2) : 1;
  const float flagged = 0.3F + glm::smoothstep(140.0F, 160.0F, static_cast<float>(moment));
  const mat4 body = root * moved({0, 0.06F, 0}) * turned({-0.1F - 0.55F * pushed, 0, 0});
  bones[0].transform = body;
  bones[1].transform = body * moved({0, -0.02F, 0.34F}) * scaled(vec3(flagged));
  bones[2].transform = root;
  bones[3].transform = root * moved({0, 0, 0.2F}) * scaled({1, 0.085F + 0.11F * pushed, 1});
}

void poseWheelieLids(std::span<scene::Bone> bones, const State& state, const Art& art) {
  for (int bin = 0; bin < std::ssize(art.markers.wheelies); ++bin) {
    const world::Marker& hinge = art.markers.wheelies[bin];
    const int since = state.act == Act::Spotlight && !state.stayedOut ? state.actTicks - 20 * bin : 999;
    const float open = state.vanHere && state.act >= Act::Spotlight
                           ? glm::smoothstep(0.0F, 12.0F, static_cast<float>(since))
                           : 0;
    bones[bin].transform = core::placed(hinge.position, hinge.heading) *
                           turned({open * (0.15F * beat(state.tick + 9 * bin, 2) - 1.9F), 0, 0});
  }
}

}  // namespace

std::span<scene::Bone> describeFixtures(scene::Frame& frame, const Things& things, const Evening& evening,
                                        const Art& art) {
  const std::span<scene::Bone> bones = frame.addActor(art.models.fixtures, mat4(1));
  poseDoors(bones, evening, art);
  poseLifts(bones, things, evening, art, frame.blend);
  poseLizard(bones.subspan(art.fixtures.lizard), frame, evening.state.guide);
  poseWheelieLids(bones.subspan(art.fixtures.wheelieLids), evening.state, art);
  return bones;
}

void describeBarriers(scene::Frame& frame, const Evening& evening, const Art& art) {
  for (const Barrier& barrier : evening.rules.barriers) {
    if (evening.state.evening >= barrier.opens) continue;
    for (size_t corner = 1; corner < barrier.line.size(); ++corner) {
      const vec2 run = barrier.line[corner] - barrier.line[corner - 1];
      const float count = glm::max(std::round(glm::length(run) / kBarrierLength), 1.0F);
      const mat4 stretch = scaled({glm::length(run) / count / kBarrierLength, 1, 1});
      for (int piece = 0; piece < static_cast<int>(count); ++piece) {
        const vec2 middle = barrier.line[corner - 1] + run * ((static_cast<float>(piece) + 0.5F) / count);
        const float askew = 0.035F * sideOf(piece);
        frame.addActor(
            art.models.barrier,
            core::placed(core::lifted(middle, 0), core::headingOf(run) + core::kPi / 2 + askew) * stretch);
      }
    }
  }
}

}  // namespace corner
