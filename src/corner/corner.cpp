#include "corner/corner.h"

#include "corner/pilot/pilot.h"
#include "corner/progress.h"
#include "corner/report.h"
#include "corner/sim/riding.h"
#include "corner/view/view.h"
#include "game/stage_loader.h"

namespace corner {
namespace {

using input::Button;
using input::Command;

constexpr float kRadiansPerPixel = 0.007F;
constexpr float kRadiansPerTick = 0.036F;
constexpr float kEyeHeight = 1.6F;
// The title screen joins the evening when the raccoon has dressed.
constexpr int kAttractHeadStart = core::ticks(2.5F);

class Corner final : public game::Game {
 public:
  Corner(scene::Stage stage, Rules rules, Art art, Playbook playbook)
      : stage_(std::move(stage)),
        rules_(std::move(rules)),
        art_(std::move(art)),
        playbook_(std::move(playbook)),
        evening_(rules_, stage_.level),
        pilot_(evening_, playbook_),
        view_(evening_, art_, stage_) {}

  [[nodiscard]] const scene::Stage& stage() const override { return stage_; }

  void start(const game::Setup& setup) override {
    attract_ = setup.attract;
    evening_.restart(attract_ ? Start{.seed = setup.seed, .opening = false}
                              : startFrom(setup.progress, rules_, setup.chapter, setup.seed));
    scene::setAge(stage_, static_cast<float>(evening_.state.evening - 1) / (kEvenings - 1));
    pilot_.reset();
    view_.restart(setup.seed, attract_);
    while (attract_ && evening_.state.tick < kAttractHeadStart) tick(autoplay());
  }

  Command commandFor(const input::Controls& controls, const scene::Camera& /*shown*/) override {
    const vec2 ahead = core::forward(view_.orbit().heading());
    const vec2 look = controls.drag * kRadiansPerPixel + controls.turn * vec2(1, -1) * kRadiansPerTick;
    Command command{
        .move = input::Stick::from(core::rightOf(ahead) * controls.move.x + ahead * controls.move.y),
        .look = input::Turn::from(look),
        .buttons = controls.held};
    if (controls.tap && controls.tap->x > controls.screen.x / 2) command.buttons.set(Button::Primary);
    return command;
  }

  Command autoplay() override { return attract_ ? pilot_.follow(playbook_.attract) : pilot_.playOn(); }

  std::optional<Command> commandToward(vec3 position) override {
    return pilot_.walkTo(evening_.ground.standable(core::flat(position)), 0.2F);
  }

  void tick(const Command& command) override {
    evening_.tick(command);
    view_.tick(attract_ ? Command{} : command);
  }

  [[nodiscard]] scene::Camera camera(float blend, const game::Audience& audience) const override {
    return view_.camera(blend, audience.screen.x / audience.screen.y);
  }

  void describe(scene::Frame& frame, const game::Audience& audience) const override {
    view_.describe(frame, audience);
  }

  void describeHud(scene::Hud& hud, const scene::Frame& frame,
                   const game::Audience& audience) const override {
    if (!attract_) view_.describeHud(hud, frame, audience);
  }

  [[nodiscard]] std::span<const scene::Frame> photos() const override { return view_.photos(); }

  [[nodiscard]] std::vector<game::Chapter> chapters(const game::Progress& progress) const override {
    return chaptersOf(progress, rules_);
  }

  [[nodiscard]] int checkpoints() const override { return attract_ ? 0 : checkpointsOf(evening_); }

  void record(game::Progress& progress) const override { recordIn(progress, evening_); }

  [[nodiscard]] std::optional<int> nextChapter() const override {
    return evening_.state.wantsNextEvening ? std::optional(evening_.state.evening + 1) : std::nullopt;
  }

  [[nodiscard]] uint32_t hash() const override { return evening_.state.hash(); }

  [[nodiscard]] game::Outcome outcome() const override {
    return evening_.won() && !attract_ ? game::Outcome::Won : game::Outcome::Playing;
  }

  [[nodiscard]] vec3 playerPosition() const override {
    return core::lifted(evening_.state.raccoon.position, evening_.state.raccoon.height);
  }

  [[nodiscard]] core::Json report(const scene::Camera& camera,
                                  const game::Audience& audience) const override {
    return reportOn(evening_, camera, audience.screen);
  }

  [[nodiscard]] std::vector<vec3> standpoints() const override {
    std::vector<vec3> points;
    for (const vec2 point : evening_.ground.navigator().cover(5))
      points.push_back(core::lifted(point, kEyeHeight));
    if (std::ranges::any_of(rules_.props, [&](const PropKind& prop) {
          return prop.lift && evening_.ground.isOpen(prop.home);
        })) {
      const Roof& roof = rules_.roof;
      for (const vec2 corner :
           {roof.min, roof.max, vec2(roof.min.x, roof.max.y), vec2(roof.max.x, roof.min.y)})
        points.push_back(core::lifted(corner, roof.height + kEyeHeight));
    }
    return points;
  }

  void place(vec3 position) override {
    const vec2 point = core::flat(position);
    evening_.placeRaccoon(point);
    if (position.y >= rules_.roof.height && glm::clamp(point, rules_.roof.min, rules_.roof.max) == point)
      stepOnToRoof(evening_, point);
    pilot_.reset();
    view_.settle();
  }

 private:
  scene::Stage stage_;
  Rules rules_;
  Art art_;
  Playbook playbook_;
  Evening evening_;
  Pilot pilot_;
  View view_;
  bool attract_ = false;
};

}  // namespace

game::Loaded load(const core::Files& files) {
  core::Reader reader(files);
  scene::Stage stage = game::loadStage(reader, "corner");
  Rules rules = readRules(reader, stage.level);
  Playbook playbook = reader.failed() ? Playbook{} : Playbook::read(reader, rules);
  Art art = reader.failed() ? Art{} : readArt(reader, stage, rules);
  if (const core::Status status = reader.finish(); !status) return status.error();
  std::unique_ptr<game::Game> game =
      std::make_unique<Corner>(std::move(stage), std::move(rules), std::move(art), std::move(playbook));
  game->start({});
  return game;
}

}  // namespace corner
