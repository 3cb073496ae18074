#include "corner/report.h"

#include "corner/names.h"
#include "corner/sim/raccoon.h"
#include "corner/sim/traffic.h"
#include "corner/sim/watcher.h"

namespace corner {

using core::Json;

Json reportOn(const Evening& evening, const scene::Camera& camera, vec2 screen) {
  const State& state = evening.state;
  const Rules& rules = evening.rules;
  const auto spot = [&](vec2 point) {
    const auto share = camera.project(core::lifted(point, 0));
    return Json::object()
        .set("position", core::lifted(point, 0))
        .set("screen", share ? Json(*share * screen) : Json());
  };
  const auto propId = [&](int prop) { return prop == kNone ? Json() : Json(rules.props[prop].id); };

  Json tasks = Json::list();
  for (const int doneAt : state.doneAt) tasks.push(doneAt != kNone);
  Json officials = Json::object();
  for (int index = 0; index < state.officials.size(); ++index) {
    const Official& official = state.officials[index];
    officials.set(rules.cast[index].id,
                  spot(official.position).set("activity", nameIn(kActivityNames, official.activity)));
  }
  Json props = Json::object();
  for (int index = 0; index < state.props.size(); ++index) {
    const Prop& prop = state.props[index];
    props.set(rules.props[index].id, spot(prop.position).set("place", nameIn(kPlaceNames, prop.place)));
  }
  const Watcher& watcher = state.watcher;
  return Json::object()
      .set("tasksDone", evening.tasksDone())
      .set("tasks", tasks)
      .set("raccoon", spot(state.raccoon.position)
                          .set("mode", nameIn(kModeNames, state.raccoon.mode))
                          .set("turf", rules.turfs[evening.ground.turfAt(state.raccoon.position)].id)
                          .set("carrying", propId(state.raccoon.carried))
                          .set("wearing", propId(state.raccoon.worn))
                          .set("paw", nameIn(kVerbNames, pawAction(evening).verb)))
      .set("watcher",
           Json::object()
               .set("phase", nameIn(kPhaseNames, watcher.phase))
               .set("heading", watcher.heading)
               .set("certainty", watcher.certainty)
               .set("tickets", watcher.tickets)
               .set("label", watcher.tickets == 0 ? Json() : Json(rules.labels[watcher.verdict.label].id)))
      .set("bin", spot(rules.bin)
                      .set("down", state.binDown)
                      .set("watched", watchedGround(evening).contains(rules.bin)))
      .set("tap", spot(rules.tap).set("running", state.sprayTicks > 0))
      .set("officials", officials)
      .set("props", props)
      .set("queue", queueLength(state))
      .set("timesCaught", state.timesCaught)
      .set("viewHeading", core::headingOf(core::flat(camera.target - camera.eye)));
}

}  // namespace corner
