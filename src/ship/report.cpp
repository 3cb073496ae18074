#include "ship/report.h"

#include "ship/sim/player.h"
#include "ship/sim/plumbing.h"
#include "ship/sim/shift.h"
#include "ship/view/hud/guidance.h"

namespace ship {
namespace {

using core::Json;

Json reportFitting(const Moment& now, int index, const scene::Camera& camera, vec2 screen) {
  const Deck& deck = now.rules.deck;
  const std::optional<FaultKind> fault = now.state.fittings[index].fault;
  const std::optional<vec2> spot = camera.project(handleOf(now, index));
  return Json::object()
      .set("fault", fault ? Json(kFaultNames[static_cast<size_t>(*fault)]) : Json())
      .set("mend", kMendNames[static_cast<size_t>(now.state.mend(index))])
      .set("position", now.fitting(index).position)
      .set("stand", deck.level.above(deck.walks.player.nearestWalkable(now.fitting(index).front(1.9F))))
      .set("screen", spot && glm::clamp(*spot, 0.0F, 1.0F) == *spot ? Json(*spot * screen) : Json())
      .set("inReach", inReach(now.rules, now.state.player, index));
}

Json reportJob(const Moment& now) {
  const Player& player = now.state.player;
  if (!player.working()) return {};
  const Job& job = player.job;
  return Json::object()
      .set("fitting", now.fitting(player.fitting).id)
      .set("task", kTaskNames[static_cast<size_t>(job.task)])
      .set("progress", job.progress)
      .set("band", vec2(kBandFrom, kBandTo))
      .set("onRebound", job.onRebound())
      .set("snagged", job.wiggles > 0)
      .set("caught", job.task != Task::Plunge && job.caught)
      .set("glove", job.glove)
      .set("hose", job.hoseEnd())
      .set("spigot", kSpigot)
      .set("crack", job.task == Task::Clamp ? Json(job.crack) : Json())
      .set("inGreen", job.task == Task::Prime && std::abs(job.needle()) < kStartWindow)
      .set("canTape", canTape(now.rules, now.state));
}

// The names of those for which `has` holds.
template <typename Enum, typename Names, typename Has>
Json namesWhere(const Names& names, Has has) {
  Json list = Json::list();
  for (size_t index = 0; index < names.size(); ++index) {
    if (has(static_cast<Enum>(index))) list.push(names[index]);
  }
  return list;
}

Json reportCalls(const Moment& now) {
  Json list = Json::list();
  for (const Call& call : troubleCalls(now.rules, now.state)) {
    list.push(Json::object()
                  .set("room", now.rules.deck.level.cells[call.cell].id)
                  .set("fitting", now.fitting(call.fitting).id));
  }
  return list;
}

}  // namespace

Json reportOf(const Moment& now, const scene::Camera& camera, vec2 screen) {
  const State& state = now.state;
  Json fittings = Json::object();
  for (int index = 0; index < now.fittingCount(); ++index) {
    fittings.set(now.fitting(index).id, reportFitting(now, index, camera, screen));
  }
  Json branches = Json::object();
  for (size_t index = 0; index < now.rules.deck.branches.size(); ++index) {
    const BranchState& branch = state.branches[index];
    branches.set(now.rules.deck.branches[index].id, Json::object()
                                                        .set("vacuum", branch.vacuum)
                                                        .set("shut", branch.shut)
                                                        .set("tagged", branch.tagged)
                                                        .set("gas", branch.gas)
                                                        .set("queue", branch.queue.size()));
  }
  return Json::object()
      .set("day", now.rules.day.number)
      .set("stars", stars(now.rules.day, state))
      .set("repairs", state.totalRepairs())
      .set("served", state.served)
      .set("missed", state.missed)
      .set("secondsLeft",
           static_cast<double>(glm::max(now.rules.day.length - state.clock, 0)) / core::kTicksPerSecond)
      .set("vacuum", state.vacuum.main)
      .set("tank", state.vacuum.tank)
      .set("pumps", runningPumps(now.rules, state))
      .set("gas", state.gas)
      .set("tape", state.tape)
      .set("phase", kPhaseNames[static_cast<size_t>(state.phase)])
      .set("ending", kEndingNames[static_cast<size_t>(state.ending)])
      .set("decision", kDecisionNames[static_cast<size_t>(state.career.decision)])
      .set("twists", namesWhere<Twist>(kTwistNames, [&](Twist twist) { return state.during(twist); }))
      .set("upgrades", namesWhere<Upgrade>(kUpgradeNames, [&](Upgrade each) { return state.has(each); }))
      .set("trophies",
           namesWhere<Trophy>(kTrophyNames, [&](Trophy each) { return state.career.shelf.has(each); }))
      .set("calls", reportCalls(now))
      .set("heading", state.player.heading)
      .set("closeUp", state.player.inCloseUp())
      .set("job", reportJob(now))
      .set("branches", branches)
      .set("fittings", fittings);
}

}  // namespace ship
