#include "ship/view/plant/air.h"

#include "ship/sim/plumbing.h"

namespace ship {
namespace {

constexpr vec3 kGas{1, 0.85F, 0.02F};

// Rings of mist that close on the coupling, and wisps that spiral in after them.
void addWhistle(const Moment& now, scene::Frame& frame, int index) {
  const mat4 fitting = now.frameOf(index);
  const float seconds = now.seconds(frame.blend);
  const bool near = now.state.player.fitting == index;
  const float reach = near ? 0.36F : 0.75F;
  const vec3 crack = core::point(fitting, {0, 0, 0.1F * now.boreOf(index)});
  for (int wisp = 0; wisp < 13; ++wisp) {
    const float cycle = seconds * 1.1F + static_cast<float>(wisp) / 13;
    const float bearing = 2.4F * static_cast<float>(wisp) + std::floor(cycle);
    const auto at = [&](float age) {
      const float left = 1 - age * age;
      const vec2 round = core::forward(bearing + 1.6F * age);
      return crack + core::direction(fitting, vec3(round * 0.8F, near ? 0.2F : 0.75F) * (left * reach));
    };
    const float age = glm::fract(cycle);
    const float opacity = core::saturate(age * 3) * (near ? 0.5F : 1);
    frame.addSprite("splashes",
                    frame.streak(at(glm::max(age - 0.3F, 0.0F)), at(age), reach * (0.2F - 0.13F * age),
                                 {1.1F, 1.7F, 2.1F}, 0.4F * opacity));
    for (const float lag : {0.0F, 0.07F, 0.14F}) {
      scene::Sprite line = frame.streak(at(glm::max(age - lag - 0.07F, 0.0F)), at(glm::max(age - lag, 0.0F)),
                                        reach * (0.013F - 0.05F * lag), {1.6F, 2.3F, 2.6F}, opacity);
      line.shape = scene::SpriteShape::Disc;
      frame.addSprite("splashes", line);
    }
  }
}

// It lies low, and rolls outward from the drain under three wavering stink lines.
void addHaze(const Moment& now, scene::Frame& frame, int index, float share) {
  const Fitting& drain = now.fitting(index);
  const float gas = now.state.branches[drain.branch].gas;
  const float seconds = now.seconds(frame.blend);
  const float closeUp = now.state.player.fitting == index ? 0.35F : 1;
  const core::Box room = frame.stage->level.cells[drain.cell].bounds.grown(-0.6F);
  const int banks = 8 + static_cast<int>(8 * share);
  for (int bank = 0; bank < banks && gas > 0; ++bank) {
    const float age = glm::fract(seconds * 0.07F + static_cast<float>(bank) / static_cast<float>(banks));
    vec3 center = room.nearest(
        drain.position + core::lifted(core::forward(2.4F * static_cast<float>(bank)) * (2.2F * age), 0));
    center.y = drain.position.y + 0.42F;
    const float clear = core::saturate(glm::distance(center, frame.camera.eye) - 0.8F);
    scene::Sprite puff =
        frame.billboard(center, 0.45F, kGas,
                        (0.55F + 0.45F * gas) * core::saturate(gas * 8) * core::sin(age * core::kPi) * clear *
                            closeUp * 9 / static_cast<float>(banks));
    puff.across *= 2.2F;
    frame.addSprite("splashes", puff);
  }
  for (int line = -1; line <= 1 && now.state.fittings[index].fault && closeUp == 1; ++line) {
    const auto at = [&](int piece) {
      const float height = 0.085F * static_cast<float>(piece);
      const vec2 out = core::forward(2.1F * static_cast<float>(line)) * (0.08F + 0.16F * height);
      const float waver = 0.06F * core::sin(height * 11 - seconds * 5 + static_cast<float>(line));
      return drain.position + core::lifted(out + waver, height);
    };
    for (int piece = 0; piece < 13; ++piece)
      frame.addSprite("splashes", frame.streak(at(piece - 1), at(piece + 1), 0.028F, kGas * 1.6F,
                                               1 - static_cast<float>(piece) / 14));
  }
}

}  // namespace

void describeAir(const Moment& now, scene::Frame& frame, float share) {
  for (int index = 0; index < now.fittingCount(); ++index) {
    const FittingKind kind = now.fitting(index).kind;
    if (kind == FittingKind::Coupling && leaking(now.rules, now.state, index)) addWhistle(now, frame, index);
    if (kind == FittingKind::Drain) addHaze(now, frame, index, share);
  }
}

}  // namespace ship
