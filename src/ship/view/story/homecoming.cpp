#include "ship/view/story/homecoming.h"

#include "ship/view/people/crowd.h"

namespace ship {
namespace {

using core::moved;
using core::scaled;
using core::turned;
using figure::Gesture;

constexpr vec3 kBabySkin{0.72F, 0.4F, 0.26F};
constexpr float kBabyScale = 1.05F;
constexpr float kCrownSeconds = 1.3F;
constexpr std::array<vec3, 5> kPartyColors{
    {{1.5F, 0.1F, 0.08F}, {1.7F, 1.1F, 0.08F}, {1.6F, 1.6F, 1.6F}, {0.1F, 0.4F, 1.6F}, {1.6F, 0.45F, 0.7F}}};

// In front of the chest of whoever plays `part`.
vec3 inArms(const Company::Part& part, float height, float gap) {
  const figure::Build& build = part.body.build();
  return part.body.position() +
         core::lifted(core::forward(part.heading) * (0.25F * build.girth * build.height + gap),
                      height * build.height);
}

}  // namespace

float Homecoming::since(Effect effect, float blend) const {
  return ages_.of(effect) == 0 ? -1 : (static_cast<float>(ages_.of(effect) - 1) + blend) * core::kTickSeconds;
}

void Homecoming::tickOnlookers(const Moment& now, const Scene& scene) {
  const bool cheering = since(Effect::Confetti) >= 0;
  for (uint32_t index = 0; index < onlookers_.size() && index < scene.onlookers.size(); ++index) {
    Body& body = onlookers_[index];
    const bool sailor = index % 2 == 1;
    const auto& all = sailor ? now.show.sailors : now.show.visitors;
    const Looks& looks = all[index / 2 % all.size()];
    const bool placard = index % 6 == 0;
    const Gesture gesture = placard                      ? Gesture::Halt
                            : cheering && index % 3 != 2 ? Gesture::Cheer
                            : index % 4 == 1             ? Gesture::Idle
                                                         : Gesture::Wave;
    body.held.what = placard ? Belonging::Placard : Belonging::Nothing;
    body.tick(now, (sailor ? inDressWhites(now.show, looks) : looks).build, scene.onlookers[index],
              {.heading = core::headingOf(core::flat(scene.center) - scene.onlookers[index])}, gesture,
              index);
  }
}

void Homecoming::tick(const Moment& now, const Story& story, const Company& company) {
  const Scene* scene = story.staged();
  if (scene == nullptr) return;
  center_ = scene->center;
  for (int& age : ages_) age += age > 0 ? 1 : 0;
  for (const Step* step : story.begun()) {
    // What a skipped scene leaves behind is long over.
    if (step->effect) ages_[static_cast<size_t>(*step->effect)] = story.performing() ? 1 : core::ticks(10);
  }
  tickOnlookers(now, *scene);

  if (const Company::Part* holder = company.holderOf(Belonging::Baby)) {
    // Cradled, she is in the crook of an arm, so that neither face hides the other.
    const float aside = holder->act.pose == Pose::Cradle ? 0.2F : -0.06F;
    const vec3 cradle = inArms(*holder, 0.99F, 0.07F) +
                        core::lifted(core::rightOf(core::forward(holder->heading)) * aside, 0);
    if (!babyHeld_) {
      baby_.snap(cradle);
      babyHeading_.snap(holder->heading);
    }
    baby_.follow(cradle, 1.1F);
    babyHeading_.follow(babyHeading_.value + core::wrapAngle(holder->heading - babyHeading_.value), 1.5F);
    babyHeld_ = true;
  }
  if (const Company::Part* holder = company.holderOf(Belonging::Present)) {
    const vec3 palms = inArms(*holder, 1.15F, 0.2F);
    if (!hatHeld_) hat_.snap(palms - core::kUp * 0.3F);
    hat_.follow(palms, 2, 0.6F);
    hatHeld_ = true;
  }
}

void Homecoming::describeBaby(const Moment& now, scene::Frame& frame) const {
  const float seconds = now.seconds(frame.blend);
  const float joy = core::saturate(since(Effect::Smile, frame.blend) * 2.5F);
  const float crowned = glm::smoothstep(0.0F, kCrownSeconds, since(Effect::Crown, frame.blend));
  const mat4 bundle = core::placed(baby_.at(frame.blend), babyHeading_.at(frame.blend)) *
                      turned({-0.1F, 0, 0.14F + 0.04F * core::sin(seconds * 2.8F)}) *
                      scaled(vec3(kBabyScale));
  const std::span<scene::Bone> bones = now.show.add(frame, Prop::Baby, bundle);
  for (scene::Bone& bone : bones) bone.tint = kBabySkin;
  // Asleep until the hat lands; then she thinks it over; then she is delighted.
  const bool awake = crowned == 1 && std::fmod(seconds, 3.1F) > 0.12F;
  bones[kBabyEyes].transform *= scaled({1.1F, awake ? 1.15F : 0.14F, 1});
  bones[kBabyMouth].transform *=
      scaled({0.4F + 0.75F * joy, 0.3F + joy * (0.85F + 0.15F * core::sin(seconds * 9)), 1});
  for (const auto& [arm, side] : {std::pair(kBabyArm, -1.0F), std::pair(kBabyOtherArm, 1.0F)})
    bones[arm].transform *=
        turned({0.7F, 0, side * (-0.5F + joy * (1.3F + 0.35F * core::sin(seconds * 11 + side)))});
  if (!hatHeld_ && crowned == 0) return;

  const mat4 worn = bundle * moved({0, 0.222F, 0.002F}) * turned({-0.2F, 0, -0.08F});
  const vec3 flight =
      glm::mix(hat_.at(frame.blend), vec3(worn[3]), crowned) + core::kUp * (0.9F * crowned * (1 - crowned));
  now.show.add(frame, Prop::Hat, moved(flight - vec3(worn[3])) * worn);
}

void Homecoming::describeConfetti(scene::Frame& frame, float share) const {
  constexpr float kHeight = 5.5F;
  const float time = since(Effect::Confetti, frame.blend);
  core::Random random(1);
  for (int scrap = 0; time >= 0 && scrap < static_cast<int>(420 * share); ++scrap) {
    const vec3 home = random.spread();
    const float fallen = time * random.between(0.75F, 1.2F) - kHeight * (0.5F + 0.5F * home.y) + 2;
    const float spin = time * random.between(3, 6) + home.x * 40;
    if (fallen < 0) continue;
    const vec3 center = center_ + vec3(home.x * 3.6F + 0.14F * core::sin(spin * 0.5F),
                                       kHeight - std::fmod(fallen, kHeight), home.z * 3.6F);
    if (glm::distance(center, frame.camera.eye) < 1) continue;
    const mat4 tumble = turned({spin, spin * 0.6F, home.z * 9});
    frame.addSprite("splashes", {center, vec3(tumble[0]) * 0.022F, vec3(tumble[1]) * 0.013F,
                                 kPartyColors[scrap % kPartyColors.size()], 1, scene::SpriteShape::Square});
  }
}

void Homecoming::describe(const Moment& now, scene::Frame& frame, const game::Audience& audience) const {
  for (const Body& body : onlookers_) {
    if (body.present()) body.describe(now, frame);
  }
  if (babyHeld_) describeBaby(now, frame);
  describeConfetti(frame, audience.particleShare);
  // After 286 days below, the eye needs a moment.
  if (const float time = since(Effect::OpenBrow, frame.blend); time >= 0 && !audience.reducedMotion)
    frame.look.exposure *= 1 + 2.2F * glm::smoothstep(0.2F, 2.2F, time) * glm::smoothstep(6.0F, 2.6F, time);
}

}  // namespace ship
