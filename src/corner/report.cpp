#include "corner/report.h"

#include "corner/sim/names.h"
#include "corner/sim/paw.h"
#include "corner/sim/traffic.h"
#include "corner/sim/watcher.h"

namespace corner {
namespace {

using core::Json;

struct Reporter {
  const Evening& evening;
  const scene::Camera& camera;
  vec2 screen;
  const State& state = evening.state;
  const Rules& rules = evening.rules;

  [[nodiscard]] Json spot(Thing thing) const {
    const vec3 position = core::lifted(evening.positionOf(thing), evening.heightOf(thing));
    const auto share = camera.project(position);
    return Json::object().set("position", position).set("screen", share ? Json(*share * screen) : Json());
  }

  [[nodiscard]] Json propId(int prop) const { return prop == kNone ? Json() : Json(rules.props[prop].id); }

  [[nodiscard]] Json raccoon() const {
    const Raccoon& self = state.raccoon;
    return spot(Thing::raccoon())
        .set("mode", nameIn(kModeNames, self.mode))
        .set("turf", rules.turfs[evening.ground.turfAt(self.position)].id)
        .set("carrying", propId(self.carried))
        .set("wearing", propId(self.worn))
        .set("riding", propId(self.mount))
        .set("paw", nameIn(kVerbNames, pawAction(evening).verb))
        .set("hold", nameIn(kVerbNames, holdAction(evening).verb));
  }

  [[nodiscard]] Json watcher(const Watcher& self) const {
    return Json::object()
        .set("phase", nameIn(kPhaseNames, self.phase))
        .set("heading", self.heading)
        .set("certainty", self.certainty)
        .set("tickets", self.tickets)
        .set("label", self.tickets == 0 ? Json() : Json(rules.labels[self.verdict.label].id));
  }

  void addTasks(Json& report) const {
    Json tasks = Json::list();
    Json ids = Json::list();
    for (int task = 0; task < state.doneAt.size(); ++task) {
      if (!evening.isTonight(task)) continue;
      tasks.push(state.doneAt[task] != kNone);
      ids.push(rules.tasks[task].id);
    }
    report.set("tasksDone", evening.tasksDone())
        .set("tasks", tasks)
        .set("taskIds", ids)
        .set("mayLeave", evening.mayLeave());
    report.set("hint", state.guide.task == kNone ? Json() : Json(rules.tasks[state.guide.task].id));
  }

  void addPeople(Json& report) const {
    std::array groups{Json::object(), Json::object()};
    for (int index = 0; index < state.people.size(); ++index) {
      const Person& person = state.people[index];
      if (!person.present) continue;
      groups[rules.cast[index].traits.has(Trait::Official) ? 0 : 1].set(
          rules.cast[index].id, spot(Thing::person(index))
                                    .set("activity", nameIn(kActivityNames, person.activity))
                                    .set("wearing", propId(person.wearing)));
    }
    report.set("officials", groups[0]).set("others", groups[1]);
  }

  void addProps(Json& report) const {
    Json props = Json::object();
    for (int index = 0; index < state.props.size(); ++index) {
      const Prop& prop = state.props[index];
      const PropKind& kind = rules.props[index];
      const Thing thing = Thing::prop(index);
      props.set(kind.id, spot(thing).set("place", nameIn(kPlaceNames, prop.place)));
      if (kind.is(Tag::Bin))
        report.set("bin",
                   spot(thing).set("down", prop.toppled).set("watched", isWatched(evening, prop.position)));
      if (kind.is(Tag::Tap)) report.set("tap", spot(thing).set("running", state.sprayTicks > 0));
    }
    report.set("props", props);
  }
};

}  // namespace

Json reportOn(const Evening& evening, const scene::Camera& camera, vec2 screen) {
  const Reporter reporter{evening, camera, screen};
  const State& state = evening.state;
  Json watchers = Json::list();
  for (const Watcher& watcher : state.watchers) watchers.push(reporter.watcher(watcher));
  Json doors = Json::object();
  for (int door = 0; door < state.doors.size(); ++door)
    doors.set(evening.rules.doors[door].id, state.doors[door].open);

  Json report = Json::object();
  reporter.addTasks(report);
  reporter.addPeople(report);
  reporter.addProps(report);
  return report.set("evening", state.evening)
      .set("act", nameIn(kActNames, state.act))
      .set("raccoon", reporter.raccoon())
      .set("watcher", reporter.watcher(state.watchers[0]))
      .set("watchers", watchers)
      .set("doors", doors)
      .set("signal", nameIn(kSignalNames, state.signal))
      .set("queue", queueLength(state))
      .set("timesCaught", state.timesCaught)
      .set("snapshots", state.snapshots.size())
      .set("viewHeading", core::headingOf(core::flat(camera.target - camera.eye)));
}

}  // namespace corner
