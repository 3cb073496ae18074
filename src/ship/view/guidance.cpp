#include "ship/view/guidance.h"

#include <cstdio>

#include "ship/sim/player.h"
#include "ship/sim/plumbing.h"
#include "ship/view/fixtures.h"

namespace ship {
namespace {

constexpr int kMaxCalls = 3;
// How long a job may go on before the player is offered a button that does it.
constexpr int kOfferHelpAfter = core::ticks(12);

bool isHead(const Deck& deck, int cell) {
  return std::ranges::find(deck.branches, cell, &Branch::cell) != deck.branches.end();
}

// Degrees clockwise from ahead, by way of whichever door is in between.
float bearingTo(const Moment& now, int fitting) {
  const Deck& deck = now.rules.deck;
  const Player& player = now.state.player;
  const int here = deck.level.nearestCell(core::lifted(player.position, kEyeHeight));
  const int there = now.fitting(fitting).cell;
  vec3 goal = now.fitting(fitting).position;
  for (const int cell : {there, here}) {
    if (here == there || !isHead(deck, cell) || deck.level.cells[cell].portals.empty()) continue;
    const vec3 door = deck.level.portals[deck.level.cells[cell].portals[0]].opening.center();
    if (glm::distance(core::flat(door), player.position) > 0.6F) goal = door;
  }
  const float turn = core::wrapAngle(player.heading - core::headingOf(core::flat(goal) - player.position));
  return std::round(turn / core::radians(3)) * 3;
}

Verb verbFor(const Moment& now, int index) {
  const Fitting& fitting = now.fitting(index);
  const std::optional<FaultKind> fault = now.state.fittings[index].fault;
  const bool shut = now.state.branches[fitting.branch].shut;
  if (fitting.kind == FittingKind::Lever) return shut ? Verb::Open : Verb::Shut;
  if (fault && (fault != FaultKind::LineClog || shut)) return static_cast<Verb>(*fault);
  return Verb::Knock;
}

std::optional<Hint> hintFor(const State& state) {
  const Player& player = state.player;
  const Job& job = player.job;
  if (!player.inCloseUp()) {
    const bool learning = player.walked < 1 && state.tick > core::ticks(2.5F) && state.totalRepairs() == 0;
    return learning ? std::optional(Hint::Walk) : std::nullopt;
  }
  if (!player.working()) return std::nullopt;
  if (job.task == Task::Tighten && job.progress >= kBandFrom) return Hint::Stop;
  if (job.task == Task::Reseat && !job.caught) return Hint::Catch;
  if (job.loosening) return Hint::Loosening;
  return job.wiggles > 0 ? Hint::Wiggle : static_cast<Hint>(job.task);
}

}  // namespace

vec3 handleOf(const Moment& now, int fitting) {
  const bool stuck = now.state.fittings[fitting].fault == FaultKind::StuckValve;
  const bool bowl = now.fitting(fitting).kind == FittingKind::Bowl;
  return core::point(now.frameOf(fitting), bowl ? vec3(0, stuck ? 0.45F : 0.05F, 0) : vec3(0, 0, 0.2F));
}

bool pin(scene::Hud& hud, const scene::Camera& camera, vec3 point, std::string_view x, std::string_view y) {
  const std::optional<vec2> spot = camera.project(point);
  if (!spot || glm::clamp(*spot, 0.0F, 1.0F) != *spot) return false;
  hud.number(x, spot->x);
  hud.number(y, spot->y);
  return true;
}

void describeCalls(const Moment& now, scene::Hud& hud) {
  const Deck& deck = now.rules.deck;
  const Words& words = now.show.words;
  // Only a few fit, so the worst come first.
  core::FixedVector<std::pair<int, int>, kMaxFittings> calls;
  for (const Call& call : troubleCalls(now.rules, now.state)) calls.push({-call.urgency, call.fitting});
  std::ranges::sort(calls);
  for (int count = 0; count < glm::min(calls.size(), kMaxCalls); ++count) {
    const int index = calls[count].second;
    const Fitting& fitting = now.fitting(index);
    const std::optional<FaultKind> fault = now.state.fittings[index].fault;
    const bool shut = now.state.branches[fitting.branch].shut;

    const Branch& branch = deck.branches[fitting.branch % kMain];

    std::array<char, 48> room{};
    std::snprintf(room.data(), room.size(), "%s %s", words.head.c_str(), branch.id.c_str());
    hud.text(hud.indexed("room", count),
             fault && !isHead(deck, fitting.cell) ? words.passage.c_str() : room.data());
    hud.text(hud.indexed("call", count), fault ? words.calls.of(*fault) : words.shutCall);
    hud.number(hud.indexed("way", count),
               bearingTo(now, fault == FaultKind::LineClog && !shut ? branch.lever : index));
  }
}

void describeTarget(const Moment& now, scene::Hud& hud, const scene::Camera& camera) {
  const Player& player = now.state.player;
  int target = aimedFitting(now.rules, now.state);
  bool urgent = target != kNone && needsHands(now.rules, now.state, target);
  // Trouble in the same room is ringed before it can be reached.
  const int here = now.rules.deck.level.cellAt(camera.eye);
  for (int index = 0; index < now.fittingCount() && !urgent; ++index) {
    urgent = now.fitting(index).cell == here && needsHands(now.rules, now.state, index);
    if (urgent) target = index;
  }
  if (target == kNone) return;
  // A sound valve or bowl answers a tap, but does not ask for one.
  const FittingKind kind = now.fitting(target).kind;
  if (!urgent && (kind == FittingKind::Valve || kind == FittingKind::Bowl)) return;
  if (!pin(hud, camera, handleOf(now, target), "targetX", "targetY")) return;
  const bool near = inReach(now.rules, player, target);
  hud.text("target", !near ? "far" : urgent ? "urgent" : "idle");
  hud.text("verb",
           near ? now.show.words.verbs.of(verbFor(now, target)) : now.show.words.verbs.of(Verb::Approach));
}

void describeHint(const Moment& now, scene::Hud& hud, input::Device device) {
  const std::optional<Hint> hint = hintFor(now.state);
  if (!hint) return;
  hud.text("hint", now.show.words.hints.of(*hint).of(device));
  // The ghost thumb makes way for a real one.
  if (now.state.lastCommand.buttons.has(input::Button::Touching)) return;
  hud.text("ghost", kHintNames[static_cast<size_t>(*hint) % kHintNames.size()]);
}

void describeJob(const Moment& now, scene::Hud& hud, const scene::Camera& camera) {
  const Player& player = now.state.player;
  const Job& job = player.job;
  hud.text("task", kTaskNames[static_cast<size_t>(job.task)]);
  hud.number("progress", job.progress);
  hud.number("bandFrom", kBandFrom);
  hud.number("bandTo", kBandTo);
  hud.flag("struggling", job.age > kOfferHelpAfter);
  if (job.task == Task::Plunge) {
    hud.number("rebound",
               job.strokes == 0 ? 1 : core::saturate(static_cast<float>(job.sinceStroke) / kReboundFrom));
    hud.flag("ready", job.strokes == 0 || job.onRebound());
  }
  const vec3 spigot = core::point(now.frameOf(player.fitting), overBowl(kSpigot));
  pin(hud, camera, job.task == Task::Reseat ? spigot : handleOf(now, player.fitting), "jobX", "jobY");
  hud.flag("caught", job.task == Task::Reseat && job.caught);
}

}  // namespace ship
