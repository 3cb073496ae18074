#include "ship/ship.h"

#include "core/hash.h"
#include "figure/person.h"
#include "game/stage_loader.h"
#include "world/collision.h"

namespace ship {
namespace {

class Ship final : public game::Game {
 public:
  explicit Ship(core::Reader& reader) : stage_(game::loadStage(reader, "ship")) {}

  [[nodiscard]] const scene::Stage& stage() const override { return stage_; }
  void start(const game::Setup& /*setup*/) override {
    position_ = {0, 1.9F};
    heading_ = 0;
    chief_.appear({0, 1, 1.3F, {0.6F, 0.35F, 0.22F}, {0.55F, 0.42F, 0.22F}, {0.5F, 0.38F, 0.2F}}, kChief, 1);
  }
  input::Command commandFor(const input::Controls& controls) override {
    return {input::Stick::from(controls.move), input::Turn::from(controls.drag * 0.006F)};
  }
  input::Command autoplay() override { return {}; }
  std::optional<input::Command> commandToward(vec3 /*position*/) override { return std::nullopt; }
  void tick(const input::Command& command) override {
    heading_ -= command.look.value().x;
    const vec2 ahead = core::forward(heading_);
    const vec2 move = command.move.value();
    position_ = world::slide(stage_.level.solids, {}, position_,
                             (ahead * move.y + core::rightOf(ahead) * move.x) * 0.05F);
    chief_.tick(kChief);
  }
  [[nodiscard]] scene::Camera camera(float /*blend*/, const game::Audience& audience) const override {
    const vec3 eye = core::lifted(position_, 1.55F);
    const float aspect = audience.screen.x / audience.screen.y;
    return {eye, eye + core::lifted(core::forward(heading_), -0.06F), aspect < 1 ? 1.6F : 1.05F, aspect};
  }
  void describe(scene::Frame& frame, const game::Audience& /*audience*/) const override {
    chief_.describe(frame);
  }
  void describeHud(scene::Hud&, const scene::Frame&, const game::Audience&) const override {}
  [[nodiscard]] uint32_t hash() const override {
    core::Hash hash;
    hash.add(position_, heading_);
    return hash.value();
  }
  [[nodiscard]] game::Outcome outcome() const override { return game::Outcome::Playing; }
  [[nodiscard]] vec3 playerPosition() const override { return core::lifted(position_, 0); }
  [[nodiscard]] core::Json report(const scene::Camera&, const game::Audience&) const override { return {}; }
  [[nodiscard]] std::vector<vec3> standpoints() const override { return {core::lifted(position_, 1.55F)}; }
  void place(vec3 position) override { position_ = core::flat(position); }

 private:
  static constexpr figure::Intent kChief{{0.75F, 0, 5.2F}, -2.6F, figure::Gesture::Sip};
  scene::Stage stage_;
  vec2 position_{0};
  float heading_ = 0;
  figure::Person chief_;
};

}  // namespace

game::Loaded load(const core::Files& files) {
  core::Reader reader(files);
  std::unique_ptr<game::Game> game = std::make_unique<Ship>(reader);
  if (const core::Status status = reader.finish(); !status) return status.error();
  return game;
}

}  // namespace ship
