#include "ship/view/people/company.h"

#include "ship/sim/plumbing.h"

namespace ship {
namespace {

using core::ticks;
using figure::Gesture;

constexpr vec3 kCoffee{0.06F, 0.025F, 0.01F};
constexpr float kKnittersBulk = 0.25F;

int valveSprayingChief(const Moment& now) {
  for (int index = 0; index < now.fittingCount(); ++index) {
    if (now.state.fittings[index].fault == FaultKind::LooseValve && leaking(now.rules, now.state, index) &&
        glm::distance(now.fitting(index).front(1.5F), now.state.chief.position) < 1) {
      return index;
    }
  }
  return kNone;
}

// Freeze, look, overreact, and settle into a long grievance.
Gesture sprayed(int time) {
  if (time < ticks(0.7F)) return Gesture::Sip;
  if (time < ticks(2.2F)) return Gesture::Flail;
  constexpr std::array kGrievance{Gesture::Point, Gesture::Carry, Gesture::ShakeFist, Gesture::Carry};
  return kGrievance[time / ticks(2.2F) % kGrievance.size()];
}

Act knitterAct(const Knitter& knitter) {
  using enum Knitter::Doing;
  const bool walking = !knitter.path.empty();
  switch (knitter.doing) {
    case Sobbing:
      return Pose::Sob;
    case Hiding:
      return walking ? Pose::Tiptoe : Pose::KnitSeated;
    case OnStool:
      return walking ? Pose::Knit : Pose::KnitSeated;
    case Confessing:
      return Pose::Wring;
    case Restarting:
      return walking ? Gesture::Idle : Gesture::Reach;
    case Following:
      return walking ? Act(Gesture::Flail) : Act(Pose::Wring);
    default:
      return Gesture::Slump;
  }
}

figure::Build dressed(const Moment& now, int role) {
  figure::Build build = *now.show.script.roles[role].build;
  if (onParade(now) && role <= kInspector) build.shirt = build.trousers = kWhites;
  return build;
}

// Two arcs, as in a cartoon.
void addTears(scene::Frame& frame, const mat4& head, float seconds) {
  for (int drop = 0; drop < 16; ++drop) {
    const float age = glm::fract(seconds * 1.5F + static_cast<float>(drop) / 16);
    const float side = drop % 2 == 0 ? 1.0F : -1.0F;
    const vec3 center = core::point(
        head, {side * (0.1F + 0.5F * age), 0.25F + age * (0.75F - 1.35F * age), 0.18F + 0.1F * age});
    scene::Sprite tear = frame.billboard(center, 0.02F, {0.5F, 1.3F, 2}, 1 - age * age);
    tear.shape = scene::SpriteShape::Disc;
    frame.addSprite("splashes", tear);
  }
}

}  // namespace

Act Company::chiefAct(const Moment& now, figure::Intent& intent) {
  const ChiefState& chief = now.state.chief;
  const int valve = valveSprayingChief(now);
  sprayedFor_ = valve == kNone ? 0 : sprayedFor_ + 1;
  if (sprayedFor_ == ticks(0.7F)) parts_[kChief].body.person.startle(1.3F);
  if (valve != kNone) {
    if (sprayed(sprayedFor_) != Gesture::ShakeFist) intent.attention = now.fitting(valve).position;
    dilution_ = core::saturate(dilution_ + 0.4F * core::kTickSeconds);
    return sprayed(sprayedFor_);
  }
  if (firstDay(now) && std::abs(now.state.tick - kTossAt) < ticks(0.4F)) return Gesture::Reach;
  if (!chief.path.empty()) return Gesture::Carry;
  if (chief.concern == kNone) return Gesture::Sip;
  intent.attention = now.fitting(chief.concern).position;
  return Gesture::Point;
}

void Company::tickInPlay(const Moment& now, const Story& story, int role, vec3 viewer) {
  const State& state = now.state;
  Part& part = parts_[role];
  Body& body = part.body;
  if (role > kInspector || (role == kKnitter && state.knitter.doing == Knitter::Doing::Absent) ||
      (role == kInspector && state.inspector.doing == Inspector::Doing::Absent)) {
    return body.vanish();
  }
  const std::array<const Walker*, 3> walkers{&state.chief, &state.knitter, &state.inspector};
  const Walker& walker = *walkers[role];
  figure::Intent intent{.heading = walker.heading, .talking = story.talking(role)};
  if (glm::distance(body.position(), viewer) < 5 || intent.talking) intent.attention = viewer;
  part.act = role == kChief     ? chiefAct(now, intent)
             : role == kKnitter ? knitterAct(state.knitter)
                                : Gesture::Write;
  const bool seated = part.act.pose == Pose::KnitSeated;
  const bool knitting = seated || part.act.pose == Pose::Knit;
  if (const Step* line = story.line(); line != nullptr && line->who == role && line->does && !seated)
    part.act = *line->does;
  body.held.what = role == kChief       ? Belonging::Mug
                   : role == kInspector ? Belonging::Clipboard
                   : knitting           ? Belonging::Needles
                                        : Belonging::Nothing;

  vec2 spot = walker.position;
  if (seated) {
    const Deck& deck = now.rules.deck;
    const bool hiding = state.knitter.doing == Knitter::Doing::Hiding;
    intent.heading = hiding ? deck.fittings[deck.hideout].heading : deck.stool.heading;
    spot = core::flat(hiding ? deck.fittings[deck.hideout].position : deck.stool.position) +
           core::forward(intent.heading) * 0.45F;
  }
  const bool posted =
      role == kChief && glm::distance(spot, core::flat(now.rules.deck.chiefPost.position)) < 0.1F;
  if (seated || posted) {
    body.keepPlace();
  } else if (state.tick % 6 == role) {
    body.makeRoom(now, walker, core::flat(viewer), role == kKnitter ? kKnittersBulk : 0);
  }
  body.tick(now, dressed(now, role), spot, intent, part.act, role + 3);
}

void Company::direct(const Step& step) {
  Part& part = parts_[step.who];
  if (step.at) {
    part.onSet = true;
    part.spot = part.goal = *step.at;
    part.body.vanish();
  }
  if (step.to) {
    part.goal = *step.to;
    part.pace = step.pace;
  }
  if (step.heading) part.heading = *step.heading;
  if (step.faces) part.faces = *step.faces;
  if (step.does) part.act = *step.does;
  if (step.holds) part.body.held = *step.holds;
  if (step.effect == Effect::Startle) part.body.person.startle(1.2F);
}

void Company::tickOnSet(const Moment& now, const Story& story, int role, vec3 viewer) {
  Part& part = parts_[role];
  if (!part.onSet) return part.body.vanish();
  const vec2 ahead = part.goal - part.spot;
  // Whoever is still on their way when the scene is cut short has arrived.
  part.spot += story.performing() ? core::limited(ahead, part.pace * core::kTickSeconds) : ahead;
  figure::Intent intent{.heading = glm::length(ahead) > 0.05F ? core::headingOf(ahead) : part.heading,
                        .talking = story.talking(role)};
  if (part.faces == kViewer) {
    intent.attention = viewer;
  } else if (part.faces != kNone && parts_[part.faces].onSet) {
    intent.attention = parts_[part.faces].body.person.headTop(1) - core::kUp * 0.3F;
  }
  part.body.keepPlace();
  part.body.tick(now, dressed(now, role), part.spot, intent, part.act, role + 3);
}

void Company::tick(const Moment& now, const Story& story, vec3 viewer) {
  if (set_ != story.staged()) parts_ = {};
  set_ = story.staged();
  for (const Step* step : story.begun()) {
    if (set_ != nullptr) direct(*step);
  }
  for (int role = 0; role < std::ssize(now.show.script.roles); ++role) {
    if (set_ != nullptr) {
      tickOnSet(now, story, role, viewer);
    } else {
      tickInPlay(now, story, role, viewer);
    }
  }
  parts_[kChief].body.heldTint = glm::mix(kCoffee, kFlushWater, dilution_);
}

const Company::Part* Company::holderOf(Belonging what) const {
  const auto found = std::ranges::find_if(
      parts_, [&](const Part& part) { return part.onSet && part.body.held.what == what; });
  return found == parts_.end() ? nullptr : &*found;
}

void Company::describe(const Moment& now, scene::Frame& frame, bool staged) const {
  for (const Part& part : parts_) {
    if (!part.body.present() ||
        (!staged && part.body.inTheWay(now, frame, 0.5F * (part.body.build().girth - 1))))
      continue;
    const std::span<scene::Bone> bones = part.body.describe(now, frame);
    if (part.act.pose == Pose::Sob) addTears(frame, bones[figure::kHead].transform, now.seconds(frame.blend));
  }
}

}  // namespace ship
