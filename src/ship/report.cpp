#include "ship/report.h"

#include "ship/sim/player.h"
#include "ship/sim/shift.h"
#include "ship/view/guidance.h"

namespace ship {
namespace {

using core::Json;

Json reportFitting(const Moment& now, int index, const scene::Camera& camera, vec2 screen) {
  const std::optional<FaultKind> fault = now.state.fittings[index].fault;
  const std::optional<vec2> spot = camera.project(handleOf(now, index));
  return Json::object()
      .set("fault", fault ? Json(kFaultNames[static_cast<size_t>(*fault)]) : Json())
      .set("position", now.fitting(index).position)
      .set("stand", core::lifted(now.fitting(index).front(1.9F), 0))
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
      .set("caught", job.task == Task::Reseat && job.caught)
      .set("glove", job.glove)
      .set("hose", job.hoseEnd())
      .set("spigot", kSpigot);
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
                                                        .set("queue", branch.queue.size()));
  }
  return Json::object()
      .set("day", now.rules.day.number)
      .set("stars", stars(now.rules.day, state))
      .set("repairs", state.totalRepairs())
      .set("served", state.served)
      .set("missed", state.missed)
      .set("secondsLeft",
           static_cast<double>(glm::max(now.rules.day.length - state.tick, 0)) / core::kTicksPerSecond)
      .set("vacuum", state.vacuum.main)
      .set("tank", state.vacuum.tank)
      .set("heading", state.player.heading)
      .set("closeUp", state.player.inCloseUp())
      .set("job", reportJob(now))
      .set("branches", branches)
      .set("fittings", fittings);
}

}  // namespace ship
