#include "corner/corner.h"

#include "corner/pilot.h"
#include "corner/report.h"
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
  Corner(scene::Stage stage, Rules rules, Art art, const Playbook& playbook)
      : stage_(std::move(stage)),
        rules_(std::move(rules)),
        art_(std::move(art)),
        ground_(rules_, stage_.level),
        evening_(rules_, ground_),
        pilot_(evening_, playbook),
        view_(evening_, art_, stage_.level) {}

  [[nodiscard]] const scene::Stage& stage() const override { return stage_; }

  void start(const game::Setup& setup) override {
    attract_ = setup.attract;
    evening_.restart(setup.seed);
    pilot_.reset();
    view_.restart(setup.seed, attract_);
    while (attract_ && evening_.state.tick < kAttractHeadStart) tick({});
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

  Command autoplay() override { return pilot_.playOn(); }

  std::optional<Command> commandToward(vec3 position) override {
    return pilot_.walkTo(ground_.standable(core::flat(position)), 0.2F);
  }

  void tick(const Command& command) override {
    evening_.tick(attract_ ? pilot_.pursue({Goal::Queue}) : command);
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

  [[nodiscard]] uint32_t hash() const override { return evening_.state.hash(); }

  [[nodiscard]] game::Outcome outcome() const override {
    return evening_.won() && !attract_ ? game::Outcome::Won : game::Outcome::Playing;
  }

  [[nodiscard]] vec3 playerPosition() const override {
    return core::lifted(evening_.state.raccoon.position, 0);
  }

  [[nodiscard]] core::Json report(const scene::Camera& camera,
                                  const game::Audience& audience) const override {
    return reportOn(evening_, camera, audience.screen);
  }

  [[nodiscard]] std::vector<vec3> standpoints() const override {
    std::vector<vec3> points;
    for (const vec2 point : ground_.navigator().cover(5)) points.push_back(core::lifted(point, kEyeHeight));
    return points;
  }

  void place(vec3 position) override {
    evening_.placeRaccoon(core::flat(position));
    pilot_.reset();
    view_.settle();
  }

 private:
  scene::Stage stage_;
  Rules rules_;
  Art art_;
  Ground ground_;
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
  const Playbook playbook = Playbook::read(reader, rules);
  Art art = reader.failed() ? Art{} : readArt(reader, stage, rules);
  if (const core::Status status = reader.finish(); !status) return status.error();
  std::unique_ptr<game::Game> game =
      std::make_unique<Corner>(std::move(stage), std::move(rules), std::move(art), playbook);
  game->start({});
  return game;
}

}  // namespace corner
