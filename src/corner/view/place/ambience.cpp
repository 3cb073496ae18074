#include "corner/view/place/ambience.h"

#include "core/random.h"
#include "corner/view/place/lamps.h"

namespace corner {
namespace {

constexpr vec3 kWater{0.85F, 0.86F, 0.84F};
constexpr float kGravity = 9.8F;

struct Jet {
  vec3 from{0};
  vec3 velocity{0};
  float seconds = 1;
  float scatter = 0;
  float radius = 0.03F;
};

// Its drops go round for ever, evenly spaced in time.
void addJet(scene::Frame& frame, const Jet& jet, int drops) {
  core::Random random(drops);
  for (int drop = 0; drop < drops; ++drop) {
    const float age = jet.seconds * glm::fract(secondsOf(frame) / jet.seconds +
                                               static_cast<float>(drop) / static_cast<float>(drops));
    const vec3 velocity = jet.velocity + random.spread() * vec3(jet.scatter, jet.scatter / 3, jet.scatter);
    const auto at = [&](float time) {
      return jet.from + velocity * time - core::kUp * (kGravity / 2 * time * time);
    };
    frame.addSprite(kGlows,
                    frame.streak(at(glm::max(age - 0.06F, 0.0F)), at(age), jet.radius, kWater, 0.85F));
  }
}

void addRipples(scene::Frame& frame, vec3 center, float radius, float phase) {
  for (const float offset : {0.0F, 0.5F}) {
    const float age = glm::fract(secondsOf(frame) * 0.45F + phase + offset);
    scene::Sprite ring =
        scene::Frame::decal(center, radius * (0.25F + 0.75F * age), kWater, 0.22F * (1 - age));
    ring.shape = scene::SpriteShape::Ring;
    frame.addSprite(kGlows, ring);
  }
}

// A string of bulbs, wound up the pole as far as the watcher.
void addGarland(scene::Frame& frame, vec2 pole) {
  constexpr std::array<vec3, 3> kColors{vec3(2.2F, 1.5F, 0.5F), vec3(2.4F, 0.35F, 0.3F),
                                        vec3(0.7F, 2, 0.35F)};
  for (int bulb = 0; bulb < 54; ++bulb) {
    const auto along = static_cast<float>(bulb);
    const vec3 position = core::lifted(pole + core::forward(along * 0.85F) * 0.29F, 0.5F + 0.115F * along);
    const float lit = 0.75F + 0.25F * beat(frame.tick + 23 * bulb, 0.7F);
    addGlow(frame, position, 0.24F, kColors[bulb % kColors.size()], 0.2F * lit);
    addDot(frame, position, 0.05F, kColors[bulb % kColors.size()] * lit, 1);
  }
}

}  // namespace

// One to each square of a grid fixed in the world, fading out with distance, so none is seen to arrive.
void describeFireflies(scene::Frame& frame, vec3 around, float share) {
  constexpr float kSquare = 3;
  constexpr int kReach = 4;
  const float seconds = secondsOf(frame);
  const glm::ivec2 middle(glm::floor(core::flat(around) / kSquare));
  for (int row = middle.y - kReach; row <= middle.y + kReach; ++row) {
    for (int column = middle.x - kReach; column <= middle.x + kReach; ++column) {
      core::Random random(row * 977 + column);
      if (random.unit() >= share) continue;
      const vec3 phases = random.spread() * core::kPi;
      const vec3 drift(core::sin(seconds * 0.31F + phases.x), 0.5F * core::sin(seconds * 0.5F + phases.y),
                       core::sin(seconds * 0.23F + phases.z));
      const vec3 position = core::lifted((vec2(column, row) + 0.5F) * kSquare, 1.1F) + drift * 1.3F;
      const float near = core::saturate(kReach - 0.5F - glm::distance(position, around) / kSquare);
      const float blink = core::saturate(0.1F + core::sin(seconds * 1.1F + phases.x * 3));
      if (near * blink > 0) addGlow(frame, position, 0.06F, vec3(1.6F, 1.45F, 0.45F), near * blink);
    }
  }
}

void describeWater(scene::Frame& frame, const Bearers& bearers, const Evening& evening, const Art& art,
                   float share) {
  const State& state = evening.state;
  const auto some = [share](float count) { return static_cast<int>(count * (0.5F + 0.5F * share)); };
  addJet(frame, {art.markers.fountain + core::kUp * 0.4F, {0, 7, 0}, 1.45F, 1.05F, 0.07F}, some(110));
  addRipples(frame, art.markers.fountain + core::kUp * 0.1F, 3.4F, 0);
  if (state.raccoon.swimming) addRipples(frame, core::lifted(state.raccoon.position, 0.06F), 1.1F, 0);
  for (int index = 0; index < state.people.size(); ++index) {
    const Person& person = state.people[index];
    if (!person.present) continue;
    if (person.swimming) addRipples(frame, core::lifted(person.position, 0.06F), 1.4F, 0.2F);
    // A startled hose is thrown about as particles.
    if (evening.rules.cast[index].hose == 0 || person.hoseTicks > 0) continue;
    const Pegs& pegs = bearers.cast[index];
    addJet(frame, {pegs.hand, core::lifted(core::forward(pegs.heading) * 2.0F, 1.4F), 0.5F, 0.1F}, some(16));
  }
}

void describeGlints(scene::Frame& frame, std::span<const scene::Bone> things, const Evening& evening,
                    const Art& art) {
  for (int index = 0; index < evening.state.props.size(); ++index) {
    const Prop& prop = evening.state.props[index];
    const PropKind& kind = evening.rules.props[index];
    if (prop.place == Prop::Place::Away || art.props[index].bone == kNone) continue;
    const int host = prop.place == Prop::Place::On ? prop.host.asProp() : kNone;
    const bool hung = host != kNone && evening.rules.props[host].is(Tag::Gathers);
    if (hung && art.props[index].twinkles) addGarland(frame, evening.state.props[host].position);
    const float glint = beat(frame.tick + 37 * index, 0.55F) * 3 - 2;
    if (glint <= 0 || !(hung || kind.is(Tag::Shiny) || kind.is(Tag::Prize))) continue;
    const vec3 point =
        core::point(things[art.props[index].bone].transform, {0.1F, art.props[index].grip + 0.2F, 0.1F});
    for (const vec2 stretch : {vec2(1, 0.16F), vec2(0.16F, 1)}) {
      scene::Sprite ray = frame.billboard(point, 0.42F * glint, vec3(2, 1.9F, 1.5F), 1);
      ray.across *= stretch.x;
      ray.along *= stretch.y;
      frame.addSprite(kGlows, ray);
    }
  }
}

}  // namespace corner
