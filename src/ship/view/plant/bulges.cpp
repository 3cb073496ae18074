#include "ship/view/plant/bulges.h"

#include "ship/sim/plumbing.h"

namespace ship {
namespace {

constexpr float kBranchBulge = 0.1F;
constexpr float kMainBulge = 0.16F;
constexpr float kTopSpeed = 7;
constexpr float kCrawl = 1.1F;
constexpr vec3 kPipePaint{0.28F, 0.26F, 0.2F};

void addBulge(const Moment& now, scene::Frame& frame, vec3 center, vec3 along, float radius, vec3 tint,
              float glow) {
  const std::span<scene::Bone> bones = now.show.add(
      frame, Prop::Bulge, core::spanning(center, center + along * radius, vec3(0.3F, 0.5F, 0.8F), radius));
  bones[0].tint = tint;
  bones[0].glow = glow;
}

// Scale slows whatever is still in its branch.
float topSpeed(const Moment& now, int fitting, float distance) {
  const bool scaled = faultOn(now.rules, now.state, now.fitting(fitting).branch, FaultKind::Scale) != kNone;
  return scaled && distance < now.show.routes[fitting].branchLength ? kCrawl : kTopSpeed;
}

// A bright yellow bulge that strains at each lever, with stitches flying.
void addHat(const Moment& now, scene::Frame& frame) {
  const bool hauled = now.jobOn(now.state.chase.to) != nullptr && now.state.player.job.task == Task::Haul;
  const float seconds = now.seconds(frame.blend);
  const float shy =
      now.state.chase.along == 1 ? -0.42F * (hauled ? 1 - 0.5F * now.state.player.job.progress : 1) : -0.42F;
  const vec3 center = hatAt(now, shy);
  const float throb = core::sin(seconds * 9);
  addBulge(now, frame, center,
           core::normalizedOr(hatAt(now, shy + 0.12F) - hatAt(now, shy - 0.12F), core::kUp),
           0.17F + 0.015F * throb, kWool * 0.8F, 0.35F + 0.15F * throb);
  for (int spark = 1; spark <= 10 && now.state.chase.along < 1; ++spark) {
    const auto lag = static_cast<float>(spark);
    const vec3 place =
        hatAt(now, shy - 0.25F * lag) + core::Random(spark + static_cast<int>(seconds * 3)).spread() * 0.16F;
    frame.addSprite("splashes", frame.billboard(place, 0.05F, kWool * 4.0F, 1 - lag / 11));
  }
}

}  // namespace

vec3 hatAt(const Moment& now, float ahead) {
  const Chase& chase = now.state.chase;
  const Crossing way(now.show.routes[chase.from], now.fitting(chase.from).position, now.show.routes[chase.to],
                     now.fitting(chase.to).position);
  return way.at(way.length() * chase.along + ahead);
}

void Bulges::launch(const Moment& now, const Event& event) {
  const Fitting& fitting = now.fitting(event.fitting);
  const Route& route = now.show.routes[event.fitting];
  const auto here = [&] {
    return fitting.kind == FittingKind::Bowl ? 0 : route.distanceTo(fitting.position);
  };
  const int clog = faultOn(now.rules, now.state, fitting.branch, FaultKind::LineClog);
  const bool knock = event.what == Happening::KnockRang || event.what == Happening::KnockThudded;

  const bool mended = event.what == Happening::Repaired || event.what == Happening::Taped;
  if (fitting.kind == FittingKind::Pump || fitting.kind == FittingKind::TankValve ||
      fitting.kind == FittingKind::Drain)
    return;

  if (event.what == Happening::Flushed) {
    bulges_.push({event.fitting, 0, 2, 1, route.length()});
  } else if (event.what == Happening::FlushFailed && clog != kNone) {
    bulges_.push({event.fitting, 0, 2, 0.9F, route.distanceTo(now.fitting(clog).position)});
  } else if (knock && fitting.kind != FittingKind::Bowl) {
    // A sound pipe carries the ripple away both ways; a clog swallows it.
    const float reach = event.what == Happening::KnockRang ? 2.5F : 0.6F;
    bulges_.push({event.fitting, here(), 2, 0.85F, here() + reach});
    bulges_.push({event.fitting, here(), -2, 0.85F, here() - reach});
  } else if ((mended && !now.state.branches[fitting.branch].shut) ||
             (event.what == Happening::Opened && clog == kNone)) {
    // The test flush is three at once, and passes under the player's nose once a clamp has been seen.
    const int glance = fitting.kind == FittingKind::Coupling ? core::ticks(0.55F) : 0;
    for (const float lag : {0.6F, 1.15F, 1.7F}) {
      const float start = fitting.kind == FittingKind::Bowl ? 0.6F : here();
      bulges_.push({event.fitting, start - lag, 0.6F, 1.55F - 0.25F * lag, route.length(), true, glance});
    }
  }
}

void Bulges::tick(const Moment& now) {
  for (const Event& event : now.state.events) {
    if (event.fitting != kNone && event.what != Happening::Stroke && now.state.phase == Phase::Shift)
      launch(now, event);
  }
  for (Bulge& bulge : bulges_) {
    bulge.waitsFor = glm::max(bulge.waitsFor - 1, 0);
    if (bulge.waitsFor > 0) continue;
    const float top = topSpeed(now, bulge.route, bulge.distance);
    bulge.speed = core::approach(bulge.speed, bulge.speed < 0 ? -top : top, 2.6F * core::kTickSeconds);
    bulge.distance += bulge.speed * core::kTickSeconds;
  }
  bulges_.removeIf([](const Bulge& bulge) { return (bulge.end - bulge.distance) * bulge.speed <= 0; });
}

void Bulges::describe(const Moment& now, scene::Frame& frame) const {
  for (const Bulge& bulge : bulges_) {
    const Route& route = now.show.routes[bulge.route];
    const float distance = bulge.distance - bulge.speed * (1 - frame.blend) * core::kTickSeconds;
    if (distance < 0 || bulge.waitsFor > 0) continue;
    const float swell = glm::mix(kBranchBulge * glm::mix(0.75F, 1.0F, core::saturate(distance / 2)),
                                 kMainBulge, core::saturate(distance - route.branchLength));
    const float fade = 0.5F + core::saturate(std::abs(bulge.end - distance) * 2) / 2;
    addBulge(now, frame, route.at(distance), route.directionAt(distance), swell * bulge.size * fade,
             glm::mix(kPipePaint, kFlushWater, bulge.bright ? 0.9F : 0.45F), bulge.bright ? 0.3F : 0.1F);
  }
  if (now.state.phase == Phase::Chase) {
    const bool caught =
        now.state.chase.turned && now.fitting(now.state.chase.to).kind == FittingKind::Cleanout;
    if (!caught) addHat(now, frame);
    return;
  }
  // A line clog is a bulge that has stopped, and throbs.
  for (int index = 0; index < now.fittingCount(); ++index) {
    const FittingState& state = now.state.fittings[index];
    if (state.fault != FaultKind::LineClog) continue;
    const bool hauling = now.state.player.fitting == index;
    const float throb =
        core::sin(now.seconds(frame.blend) * (leaking(now.rules, now.state, index) ? 8.0F : 3.0F));
    const float left = hauling ? 1 - 0.6F * now.state.player.job.progress : 1;
    const mat4 fitting = now.frameOf(index);
    addBulge(now, frame, core::point(fitting, {-0.4F * left, 0, 0}), fitting[0],
             0.1F + (0.035F + 0.015F * throb) * left, kPipePaint, 0.15F + 0.1F * throb);
  }
}

}  // namespace ship
