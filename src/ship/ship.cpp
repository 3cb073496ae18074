#include "ship/ship.h"

#include "game/stage_loader.h"
#include "ship/commands.h"
#include "ship/report.h"
#include "ship/saves.h"
#include "ship/sim/autopilot.h"
#include "ship/sim/player.h"
#include "ship/sim/plumbing.h"
#include "ship/sim/shift.h"
#include "ship/view/view.h"

namespace ship {
namespace {

// The title screen opens on a queue, and on Chief already wet.
constexpr int kAttractFrom = core::ticks(40);
constexpr int kAttractSettling = core::ticks(1);
constexpr int kRecordStep = 5;

class Ship final : public game::Game {
 public:
  Ship(scene::Stage stage, Rules rules, Show show)
      : stage_(std::move(stage)), rules_(std::move(rules)), show_(std::move(show)) {
    start({});
  }

  [[nodiscard]] const scene::Stage& stage() const override { return stage_; }

  void start(const game::Setup& setup) override {
    rules_.day = rules_.dayNumbered(setup.attract ? 0 : setup.chapter);
    scene::setAge(stage_, rules_.day.age);
    watch_ = Watch(beginShift(rules_, setup.seed, careerFrom(rules_, setup.progress), setup.attract));
    seed_ = setup.seed;
    autopilot_ = Autopilot();
    while (setup.attract && state_.tick < kAttractFrom) watch_.tick(rules_, {});
    view_.begin(now(), setup.seed);
    for (int count = 0; setup.attract && count < kAttractSettling; ++count) tick({});
  }

  input::Command commandFor(const input::Controls& controls, const scene::Camera& shown) override {
    return commandFrom(controls, now(), shown);
  }
  input::Command autoplay() override {
    return state_.attract ? input::Command{} : autopilot_.play(rules_, state_);
  }
  std::optional<input::Command> commandToward(vec3 position) override {
    if (state_.ending != Ending::NotYet) return std::nullopt;
    return autopilot_.walkToward(rules_, state_, core::flat(position));
  }
  void tick(const input::Command& command) override {
    const int restarts = state_.restarts;
    watch_.tick(rules_, command);
    if (state_.restarts != restarts) {
      autopilot_ = Autopilot();
      view_.begin(now(), seed_);
    }
    view_.tick(now());
  }

  [[nodiscard]] scene::Camera camera(float blend, const game::Audience& audience) const override {
    return view_.camera(now(), blend, audience);
  }
  void describe(scene::Frame& frame, const game::Audience& audience) const override {
    view_.describe(now(), frame, audience);
  }
  void describeHud(scene::Hud& hud, const scene::Frame& frame,
                   const game::Audience& audience) const override {
    view_.describeHud(now(), hud, frame, audience);
  }
  [[nodiscard]] input::TouchMode touchMode() const override {
    return state_.player.working() ? input::TouchMode::Hand : input::TouchMode::Walk;
  }

  [[nodiscard]] std::vector<game::Chapter> chapters(const game::Progress& progress) const override {
    return chaptersFrom(rules_, progress);
  }
  [[nodiscard]] int checkpoints() const override {
    // The endless shift may be left at any time, so a record is kept as it grows.
    const int record = rules_.day.endless ? glm::max(state_.served - state_.career.best, 0) / kRecordStep : 0;
    return record + (state_.ending == Ending::NotYet ? 0 : 1) + (state_.movingOn ? 1 : 0);
  }
  void record(game::Progress& progress) const override { recordShift(rules_, state_, progress); }
  [[nodiscard]] std::optional<int> nextChapter() const override {
    if (!state_.movingOn) return std::nullopt;
    for (const Day& day : rules_.days) {
      if (day.number > rules_.day.number) return day.number;
    }
    return rules_.day.number;
  }

  [[nodiscard]] uint32_t hash() const override { return state_.hash(); }
  [[nodiscard]] game::Outcome outcome() const override {
    if (state_.ending == Ending::NotYet) return game::Outcome::Playing;
    return state_.ending == Ending::Relieved ? game::Outcome::Won : game::Outcome::Lost;
  }
  [[nodiscard]] vec3 playerPosition() const override {
    return rules_.deck.level.above(state_.player.position);
  }
  [[nodiscard]] core::Json report(const scene::Camera& camera,
                                  const game::Audience& audience) const override {
    return reportOf(now(), camera, audience.screen);
  }
  [[nodiscard]] std::vector<vec3> standpoints() const override {
    std::vector<vec3> points;
    for (const vec2 point : rules_.deck.walks.player.cover(1.2F)) points.push_back(rules_.deck.eyeAt(point));
    return points;
  }

  void place(vec3 position) override {
    const vec2 ground = rules_.deck.walks.player.nearestWalkable(core::flat(position));
    state_.player = {.position = world::walk(rules_.deck.level, kPlayerBody, ground, vec2(0)),
                     .heading = state_.player.heading,
                     .pitch = restingPitch(rules_, ground),
                     .walked = state_.player.walked};
    autopilot_ = Autopilot();
    view_.settleCamera(now());
  }

  core::Status startFault(std::string_view kind, std::string_view id) override {
    const int index = core::indexOf(kFaultNames, kind);
    if (index < 0)
      return core::Error{"There is no such fault; there are: " + core::listNames(kFaultNames) + "."};
    const auto fault = static_cast<FaultKind>(index);
    const int fitting = placeFor(rules_.deck, fault, id);
    if (fitting < 0) {
      return core::Error{"A " + std::string(kind) + " can start at: " + placesFor(rules_.deck, fault) + "."};
    }
    if (state_.fittings[fitting].fault) return core::Error{std::string(id) + " already has a fault."};
    if (state_.phase == Phase::Chase) return core::Error{"No fault can start while the hat is loose."};
    ship::startFault(state_, fault, fitting);
    return core::Done{};
  }

 private:
  [[nodiscard]] Moment now() const { return {rules_, show_, state_}; }

  scene::Stage stage_;
  Rules rules_;
  Show show_;
  Watch watch_;
  State& state_ = watch_.state;
  uint32_t seed_ = 0;
  Autopilot autopilot_;
  View view_;
};

}  // namespace

game::Loaded load(const core::Files& files) {
  core::Reader reader(files);
  scene::Stage stage = game::loadStage(reader, "ship");
  Rules rules;
  Show show;
  if (!reader.failed()) rules = readRules(reader, stage.level);
  if (!reader.failed()) show = readShow(reader, stage, rules.deck);
  if (const core::Status status = reader.finish(); !status) return status.error();
  return {std::make_unique<Ship>(std::move(stage), std::move(rules), std::move(show))};
}

}  // namespace ship
