#include "ship/view/hands/gloves.h"

#include "ship/view/people/company.h"

namespace ship {
namespace {

using core::moved;
using core::scaled;
using core::turned;

// A carried hand is drawn small and near, which looks the same and never pokes through a wall.
constexpr float kCarryScale = 0.27F;

// The space of a hand held at that place on the screen.
mat4 heldAt(const scene::Camera& camera, vec2 place, float depth, vec3 angles) {
  const mat3 axes = camera.axes();
  const vec3 ray = camera.rayThrough(place);
  return moved(camera.eye + ray * (depth * kCarryScale / -glm::dot(ray, axes[2]))) * mat4(axes) *
         turned(angles) * scaled(vec3(kCarryScale));
}

float effortOf(const Job& job) {
  switch (job.task) {
    case Task::Plunge: {
      // The cup rises as the rebound comes, which is the beat to plunge on.
      const float sunk =
          job.strokes > 0 ? core::saturate(2 - 2.0F * static_cast<float>(job.sinceStroke) / kReboundFrom) : 0;
      return glm::max(sunk, job.stroke * 1.5F);
    }
    case Task::Pour:
      return job.stroke;
    case Task::Prime:
      return job.caught ? 1 : 0;
    default:
      return job.progress;
  }
}

}  // namespace

void Gloves::tick(const Moment& now) {
  const Player& player = now.state.player;
  const Job& job = player.job;
  const float stride = core::sin(player.walked * 3.4F) * glm::length(player.velocity) * 0.004F;
  sway_.follow(
      core::limited(now.state.lastCommand.look.value() * vec2(-1, 1), 0.05F) + vec2(stride, std::abs(stride)),
      2.5F, 0.5F);
  if (firstDay(now) && now.state.tick == kCatchAt) sway_.velocity.y += 2.2F;

  const vec2 glove = job.task != Task::Haul ? job.glove : vec2(job.wiggles > 0 ? job.stroke * 3 : 0, 0);
  if (player.working() && job.age == 0) {
    effort_.snap(0);
    glove_.snap(glove);
    mended_ = false;
  }
  for (const Event& event : now.state.events) {
    const Happening what = event.what;
    mended_ = mended_ || what == Happening::TrophyFound || what == Happening::HatCaught;
    if (what == Happening::KnockRang || what == Happening::KnockThudded || what == Happening::TankChained)
      sway_.velocity += vec2(-2, -2.5F);
    if (what == Happening::BucketHit) sway_.velocity.y -= 4;
  }
  effort_.follow(effortOf(job), 9, 0.5F);
  glove_.follow(glove, 14);
  if (player.working()) flourish_.snap(0);
  flourish_.follow(player.working() ? 0 : 1, 2, 0.55F);
}

void Gloves::carry(const Hands& hands, float closeness) const {
  const Moment& now = hands.now;
  const float time = firstDay(now) ? static_cast<float>(now.state.tick) + hands.frame.blend : kCatchAt;
  const vec2 corner = hands.camera.aspect < 1 ? vec2(0.84F, 0.92F) : vec2(0.8F, 0.93F);
  const mat4 held = heldAt(hands.camera, corner + sway_.at(hands.frame.blend) + vec2(0, closeness * 1.2F),
                           0.95F, {-0.35F, -0.5F, -1.3F});
  const vec3 grip = held[3];
  hands.fist(grip, held[0], Hands::kRight, kCarryScale);
  if (time < kTossAt) return;

  const float flown = core::saturate((time - kTossAt) / (kCatchAt - kTossAt));
  const vec3 thrown = (now.rules.deck.chiefPost.position + vec3(-0.15F, 1.2F, -0.5F) - grip) * (1 - flown) +
                      core::kUp * (2.4F * flown * (1 - flown) * (1 - flown));
  now.show.add(hands.frame, Prop::Wrench,
               moved(thrown) * held * scaled(vec3(glm::mix(1 / kCarryScale, 1.0F, flown) * 0.85F)) *
                   turned({0, 0, (1 - flown) * 12}) * moved({-0.27F, 0, 0}));
}

void Gloves::describeGift(const Moment& now, scene::Frame& frame, float seconds) {
  const scene::Camera& camera = frame.camera;
  const float raised = glm::smoothstep(0.0F, 0.7F, seconds) * glm::smoothstep(6.5F, 5.8F, seconds);
  if (raised <= 0) return;
  const float depth = 0.46F * core::cos(camera.fieldOfView / 2) / core::sin(camera.fieldOfView / 2) *
                      (camera.aspect < 1 ? 1.6F : 1);
  const mat4 held = heldAt(camera, {camera.aspect < 1 ? 0.76F : 0.8F, 1.6F - 0.82F * raised}, depth,
                           {-0.1F, -0.2F, -1.35F + 0.06F * core::sin(seconds * 3)});
  Hands{now, frame, camera}.fist(held[3], held[0], Hands::kRight, kCarryScale);
  now.show.add(frame, Prop::Wrench, held * moved({-0.37F, 0, 0}));
  now.show.addOnly(frame, Prop::Belonging, kCosy, held * moved({-0.12F, 0, 0}));
}

void Gloves::describe(const Moment& now, scene::Frame& frame, const scene::Camera& camera, const Rig& rig,
                      const Pipework& pipework) const {
  const float blend = frame.blend;
  const float closeness = rig.closeness(blend);
  const Hands hands{now, frame, camera};
  if (closeness < 0.45F) return carry(hands, closeness);
  const int subject = rig.subject();
  const float away = (1 - closeness) / 0.55F;
  describeWork(hands, {subject, rig.task(), now.frameOf(subject) * moved(vec3(0.3F, -0.9F, 1) * away),
                       pipework.turn(subject, blend), effort_.at(blend), glove_.at(blend),
                       flourish_.at(blend), mended_});
}

}  // namespace ship
