#include "hub/hub.h"

#include "core/hash.h"
#include "figure/person.h"
#include "game/stage_loader.h"
#include "hub/plan.h"
#include "world/navigator.h"

namespace hub {
namespace {

using input::Command;

constexpr world::Body kBody{0.35F, 0.25F, 1.8F};
constexpr float kSpeed = 3.6F;
constexpr float kEyeHeight = 1.6F;
// From the walker's head to the camera: back, and up.
constexpr vec2 kBoom{3.4F, 0.55F};
// Radians for each CSS pixel dragged, and for each second at full tilt or under autoplay.
constexpr float kDragRate = 0.008F;
constexpr float kTurnRate = 2.6F;
constexpr float kTouringRate = 0.35F;

struct Walker {
  vec2 position = kRampHead;
  float heading = 0;
  // Where the camera looks.
  float bearing = 0;
};

class Hub final : public game::Game {
 public:
  Hub(scene::Stage stage, const figure::Build& build)
      : stage_(std::move(stage)), build_(build), walks_(stage_.level, kBody, 0.5F, kRampHead) {}

  [[nodiscard]] const scene::Stage& stage() const override { return stage_; }
  void start(const game::Setup& /*setup*/) override {
    now_ = {};
    descending_ = true;
    place(stage_.level.above(now_.position));
  }

  Command commandFor(const input::Controls& controls, const scene::Camera& /*shown*/) override {
    const float turn = controls.drag.x * kDragRate + controls.turn.x * kTurnRate * core::kTickSeconds;
    return {.move = input::Stick::from(controls.move), .look = input::Turn::from({-turn, 0})};
  }
  // Down the ramp and up again, with the camera circling.
  Command autoplay() override {
    const auto toward = commandToward(stage_.level.above(descending_ ? kRampFoot : kRampHead));
    if (!toward) descending_ = !descending_;
    return {.move = toward.value_or(Command{}).move,
            .look = input::Turn::from({kTouringRate * core::kTickSeconds, 0})};
  }
  std::optional<Command> commandToward(vec3 position) override {
    const vec2 goal = walks_.nearestWalkable(core::flat(position));
    if (glm::distance(goal, now_.position) < 0.1F) return std::nullopt;
    if (path_.empty() || goal != goal_) path_ = walks_.plan(now_.position, goal_ = goal);
    const vec2 way = world::steerAlong(path_, now_.position, 0.08F);
    const vec2 ahead = core::forward(now_.bearing);
    return Command{.move = input::Stick::from({glm::dot(way, core::rightOf(ahead)), glm::dot(way, ahead)})};
  }

  void tick(const Command& command) override {
    before_ = now_;
    now_.bearing = core::wrapAngle(now_.bearing + command.look.value().x);
    const vec2 ahead = core::forward(now_.bearing);
    const vec2 tilt = core::limited(command.move.value(), 1);
    const vec2 way = core::rightOf(ahead) * tilt.x + ahead * tilt.y;
    if (way != vec2(0)) now_.heading = core::headingOf(way);
    now_.position = world::walk(stage_.level, kBody, now_.position, way * kSpeed * core::kTickSeconds);
    person_.tick({playerPosition(), now_.heading});
  }

  // The boom shortens where a wall is in the way, but may pass through a door: the eye and the walker are
  // often in different cells, which is the point.
  [[nodiscard]] scene::Camera camera(float blend, const game::Audience& audience) const override {
    const float bearing = core::mixAngle(before_.bearing, now_.bearing, blend);
    const vec3 head = stage_.level.above(glm::mix(before_.position, now_.position, blend), 1.75F);
    const vec3 boom = core::lifted(core::forward(bearing) * -kBoom.x, kBoom.y);
    const vec3 eye = head + boom * world::sightShare(stage_.level.solids, head, head + boom, 0.15F);
    return {eye, eye - boom - vec3(0, 0.3F, 0),
            core::radians(audience.screen.x < audience.screen.y ? 85 : 60)};
  }
  void describe(scene::Frame& frame, const game::Audience& /*audience*/) const override {
    if (glm::distance(frame.camera.eye, playerPosition() + vec3(0, kEyeHeight, 0)) > 0.6F)
      person_.describe(frame);
  }
  void describeHud(scene::Hud& /*hud*/, const scene::Frame& /*frame*/,
                   const game::Audience& /*audience*/) const override {}

  [[nodiscard]] uint32_t hash() const override {
    core::Hash hash;
    hash.add(now_.position, now_.heading, now_.bearing);
    return hash.value();
  }
  [[nodiscard]] game::Outcome outcome() const override { return game::Outcome::Playing; }
  [[nodiscard]] vec3 playerPosition() const override { return stage_.level.above(now_.position); }
  [[nodiscard]] core::Json report(const scene::Camera& camera,
                                  const game::Audience& /*audience*/) const override {
    const auto cellAt = [this](vec3 point) { return stage_.level.cells[stage_.level.nearestCell(point)].id; };
    return core::Json::object()
        .set("cell", cellAt(playerPosition() + vec3(0, 1, 0)))
        .set("eyeCell", cellAt(camera.eye));
  }
  [[nodiscard]] std::vector<vec3> standpoints() const override {
    std::vector<vec3> points;
    for (const vec2 point : walks_.cover(4.5F)) points.push_back(stage_.level.above(point, kEyeHeight));
    return points;
  }
  void place(vec3 position) override {
    now_.position = world::walk(stage_.level, kBody, walks_.nearestWalkable(core::flat(position)), vec2(0));
    before_ = now_;
    path_.clear();
    person_.appear(build_, {playerPosition(), now_.heading}, 0);
  }

 private:
  scene::Stage stage_;
  figure::Build build_;
  world::Navigator walks_;
  Walker now_;
  Walker before_;
  figure::Person person_;
  world::Path path_;
  vec2 goal_{0};
  bool descending_ = true;
};

}  // namespace

game::Loaded load(const core::Files& files, int lights) {
  core::Files own{{"hub/level.json", levelFile(lights)}};
  for (const auto& file : files) {
    if (file.first.starts_with("hub/") || file.first.starts_with("common/")) own.insert(file);
  }
  core::Reader reader(own);
  scene::Stage stage = game::loadStage(reader, "hub");
  figure::Build build;
  if (!reader.failed()) build = figure::Build::read(reader.open("hub/walker.json"), stage);
  if (const core::Status status = reader.finish(); !status) return status.error();
  return {std::make_unique<Hub>(std::move(stage), build)};
}

}  // namespace hub
