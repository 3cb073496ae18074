#include "corner/corner.h"

#include "core/hash.h"
#include "figure/person.h"
#include "game/stage_loader.h"

namespace corner {
namespace {

class Corner final : public game::Game {
 public:
  explicit Corner(core::Reader& reader) : stage_(game::loadStage(reader, "corner")) {}

  [[nodiscard]] const scene::Stage& stage() const override { return stage_; }
  void start(const game::Setup& setup) override {
    position_ = {-1.6F, 0.02F, 9};
    person_.appear({0, 1, 1, {0.8F, 0.5F, 0.4F}, {0.8F, 0.2F, 0.3F}, vec3(0.8F)}, {position_}, setup.seed);
  }
  input::Command commandFor(const input::Controls& controls) override {
    return {.move = input::Stick::from(controls.move * vec2(1, -1))};
  }
  input::Command autoplay() override { return {}; }
  std::optional<input::Command> commandToward(vec3 /*position*/) override { return std::nullopt; }
  void tick(const input::Command& command) override {
    position_ += core::lifted(command.move.value() * 0.06F, 0);
    person_.tick({position_});
  }
  [[nodiscard]] scene::Camera camera(float /*blend*/, const game::Audience& audience) const override {
    const float aspect = audience.screen.x / audience.screen.y;
    return {position_ + vec3(0, 5.4F, 13), position_ + core::kUp, aspect < 1 ? 1.2F : 0.8F, aspect, 0.4F};
  }
  void describe(scene::Frame& frame, const game::Audience& /*audience*/) const override {
    person_.describe(frame);
    for (const vec3 corner : {vec3(0, 0.07F, 0), vec3(-3, 0.07F, 7), vec3(2, 0.07F, 7)}) {
      frame.cones.push({corner, {0.2F, 0.8F, 1}, 0.4F});
    }
    frame.addSprite("moths", frame.billboard({-2, 6, 0.5F}, 0.3F, vec3(2), 0.8F));
  }
  void describeHud(scene::Hud& /*hud*/, const scene::Frame& /*frame*/,
                   const game::Audience& /*audience*/) const override {}
  [[nodiscard]] uint32_t hash() const override {
    core::Hash hash;
    hash.add(position_);
    return hash.value();
  }
  [[nodiscard]] game::Outcome outcome() const override { return game::Outcome::Playing; }
  [[nodiscard]] vec3 playerPosition() const override { return position_; }
  [[nodiscard]] core::Json report(const scene::Camera& /*camera*/,
                                  const game::Audience& /*audience*/) const override {
    return core::Json::object().set("tasksDone", 0);
  }
  [[nodiscard]] std::vector<vec3> standpoints() const override { return {position_ + core::kUp}; }
  void place(vec3 position) override { position_ = {position.x, 0.02F, position.z}; }

 private:
  scene::Stage stage_;
  vec3 position_{0};
  figure::Person person_;
};

}  // namespace

game::Loaded load(const core::Files& files) {
  core::Reader reader(files);
  std::unique_ptr<game::Game> game = std::make_unique<Corner>(reader);
  if (const core::Status status = reader.finish(); !status) return status.error();
  return game;
}

}  // namespace corner
