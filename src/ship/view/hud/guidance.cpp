#include "ship/view/hud/guidance.h"

#include "ship/sim/calls.h"
#include "ship/sim/player.h"
#include "ship/view/people/company.h"
#include "ship/view/plant/pipework.h"
#include "ship/view/plant/pump_room.h"
#include "ship/view/plant/stalls.h"

namespace ship {
namespace {

bool overCrack(const Job& job) { return std::abs(job.glove.x - job.crack) < kClampReach; }

const std::string& verbFor(const Moment& now, int fitting) {
  const Words& words = now.show.words;
  if (!inReach(now.rules, now.state.player, fitting)) return words.verbs.of(Verb::Approach);
  if (const std::optional<Task> task = taskAt(now.rules, now.state, fitting))
    return words.taskVerbs.of(*task);
  const bool chained = fitting == now.rules.deck.tankValve && now.state.during(Twist::Harbour);
  return words.verbs.of(chained ? Verb::Chained : Verb::Knock);
}

// What to say instead of the task's own hint.
std::optional<Hint> hintFor(const Job& job) {
  const bool banded = job.task == Task::Tighten || job.task == Task::Pour;
  if (banded && job.progress >= kBandFrom) return Hint::Stop;
  if (job.task == Task::Reseat && !job.caught) return Hint::Catch;
  if (job.task == Task::Clamp && overCrack(job)) return Hint::Squeeze;
  if (job.task == Task::Prime && job.progress == 1) return Hint::Start;
  if (job.task == Task::Tighten && job.loosening) return Hint::Loosening;
  return job.wiggles > 0 ? std::optional(Hint::Wiggle) : std::nullopt;
}

// What a job's gauge is drawn round.
vec3 focusOf(const Moment& now, int fitting, const Job& job) {
  const mat4 space = now.frameOf(fitting);
  switch (job.task) {
    case Task::Reseat:
      return core::point(space, overBowl(kSpigot));
    case Task::Clamp:
      return core::point(space, overCoupling(job.crack) * vec3(1, 1, now.boreOf(fitting)));
    case Task::Prime:
      return core::point(space, kPumpDialAt);
    default:
      return handleOf(now, fitting);
  }
}

}  // namespace

vec3 handleOf(const Moment& now, int fitting) {
  const FittingState& state = now.state.fittings[fitting];
  vec3 offset(0, 0, 0.2F);
  switch (now.fitting(fitting).kind) {
    case FittingKind::Bowl:
      // A locked stall is knocked on its doors.
      offset = state.locked ? vec3(0, 0.5F, 1.1F)
                            : vec3(0, state.fault == FaultKind::StuckValve ? 0.45F : 0.05F, 0);
      break;
    case FittingKind::Drain:
      offset = {0, 0.03F, 0};
      break;
    case FittingKind::Coupling:
    case FittingKind::Elbow:
    case FittingKind::Pump:
      offset.z = 0.1F;
      break;
    default:
      break;
  }
  return core::point(now.frameOf(fitting), offset);
}

bool pin(scene::Hud& hud, const scene::Camera& camera, vec3 point, std::string_view x, std::string_view y) {
  const std::optional<vec2> spot = camera.project(point);
  if (!spot || glm::clamp(*spot, 0.0F, 1.0F) != *spot) return false;
  hud.number(x, spot->x);
  hud.number(y, spot->y);
  return true;
}

void describeTarget(const Moment& now, scene::Hud& hud, const scene::Camera& camera) {
  int target = aimedFitting(now.rules, now.state);
  bool urgent = target != kNone && needsHands(now.rules, now.state, target);
  // Trouble in the same room is ringed before it can be reached.
  const int here = now.rules.deck.level.cellAt(camera.eye);
  for (int index = 0; index < now.fittingCount() && !urgent; ++index) {
    const std::optional<vec2> spot = camera.project(handleOf(now, index));
    urgent = now.fitting(index).cell == here && spot && glm::clamp(*spot, 0.0F, 1.0F) == *spot &&
             needsHands(now.rules, now.state, index);
    if (urgent) target = index;
  }
  if (target == kNone) return;
  // Anything sound answers a tap, but only these have something to offer.
  const FittingKind kind = now.fitting(target).kind;
  const bool offers = kind == FittingKind::Cleanout || kind == FittingKind::Lever ||
                      kind == FittingKind::TankValve || now.state.career.mends[target] == Mend::OldTape;
  if (!urgent && !offers) return;
  if (!pin(hud, camera, handleOf(now, target), "targetX", "targetY")) return;
  hud.text("target", !inReach(now.rules, now.state.player, target) ? "far" : urgent ? "urgent" : "idle");
  hud.text("verb", verbFor(now, target));
}

void describeHint(const Moment& now, scene::Hud& hud, input::Device device) {
  const State& state = now.state;
  const Player& player = state.player;
  const bool learning = firstDay(now) && !player.inCloseUp() && player.walked < 1 &&
                        state.tick > core::ticks(3.6F) && state.totalRepairs() == 0;
  if (!learning && !player.working()) return;
  const std::optional<Hint> hint = learning ? Hint::Walk : hintFor(player.job);
  const Words& words = now.show.words;
  hud.text("hint", (hint ? words.hints.of(*hint) : words.taskHints.of(player.job.task)).of(device));
  // The ghost thumb makes way for a real one.
  if (state.lastCommand.buttons.has(input::Button::Touching)) return;
  hud.text("ghost",
           hint ? kHintNames[static_cast<size_t>(*hint)] : kTaskNames[static_cast<size_t>(player.job.task)]);
}

void describeJob(const Moment& now, scene::Hud& hud, const scene::Camera& camera) {
  const Player& player = now.state.player;
  const Job& job = player.job;
  hud.text("task", kTaskNames[static_cast<size_t>(job.task)]);
  hud.number("progress", job.progress);
  hud.number("bandFrom", kBandFrom);
  hud.number("bandTo", kBandTo);

  if (canTape(now.rules, now.state)) hud.number("strips", static_cast<float>(now.state.tape));
  if (job.task == Task::Plunge) {
    hud.number("rebound",
               job.strokes == 0 ? 1 : core::saturate(static_cast<float>(job.sinceStroke) / kReboundFrom));
    hud.flag("ready", job.strokes == 0 || job.onRebound());
  }
  if (job.task == Task::Prime) {
    hud.number("swing", job.needle());
    hud.number("window", kStartWindow);
  }
  pin(hud, camera, focusOf(now, player.fitting, job), "jobX", "jobY");
  hud.flag("caught", job.task == Task::Clamp   ? overCrack(job)
                     : job.task == Task::Prime ? job.progress == 1
                                               : job.caught);
}

}  // namespace ship
