#include "corner/sim/story.h"

#include "corner/sim/guide.h"
#include "corner/sim/props.h"

namespace corner {
namespace {

// The last task's pay-off is seen before anything follows it.
constexpr int kCurtainTicks = core::ticks(6);
constexpr float kWanderedOff = 12;
constexpr float kVanSpeed = 7;
constexpr float kRoundThePole = 2.1F;
constexpr int kSpotlightTicks = core::ticks(14);

void enter(State& state, Act act) {
  state.act = act;
  state.actTicks = 0;
}

bool labelled(const State& state) {
  return state.watchers[0].phase == Watcher::Phase::Announce && state.watchers[0].ticks == 0;
}

void charge(Evening& evening) {
  enter(evening.state, Act::Charge);
  for (const int rival : evening.rules.story.rivals) {
    const Agent agent(evening, rival);
    agent.begin(Activity::Answer);
    agent.self.summons = evening.state.watchers[0].verdict;
  }
}

void quarrel(Evening& evening) {
  const StoryRules& story = evening.rules.story;
  enter(evening.state, Act::Quarrel);
  for (int side = 0; side < 2; ++side) {
    const Agent agent(evening, story.rivals[side]);
    agent.begin(Activity::Argue);
    agent.self.summons = {};
    agent.self.rival = story.rivals[1 - side];
    agent.self.focus = core::flat(evening.rules.watchers[0].eye);
  }
}

// The cart, backing out, knocks the disguise to wherever the raccoon has got to.
void knockDisguise(Evening& evening) {
  const StoryRules& story = evening.rules.story;
  const Prop& prop = evening.state.props[story.disguise];
  const vec2 toRaccoon = evening.state.raccoon.position - prop.position;
  if (prop.place != Prop::Place::Home) return;
  const vec2 flight = toRaccoon - core::normalizedOr(toRaccoon, vec2(0, 1)) * 0.8F;
  putDown(evening, story.disguise, prop.position + core::limited(flight, 9));
  evening.state.props[story.disguise].reported = true;
  evening.emit(Event::Kind::Thrown, story.disguise, prop.position, Thing::person(story.rivals[0]));
}

void eatBaitInPassing(Evening& evening) {
  const int bait = evening.rules.story.bait;
  const Prop& prop = evening.state.props[bait];
  if (prop.place != Prop::Place::Home || glm::distance(prop.position, evening.state.raccoon.position) > 0.8F)
    return;
  hand(evening, bait, Prop::Place::Away);
  evening.emit(Event::Kind::Ate, bait, prop.position);
}

void tickOpening(Evening& evening) {
  State& state = evening.state;
  const StoryRules& story = evening.rules.story;
  const auto after = [&](float seconds) { return state.actTicks >= core::ticks(seconds); };
  const auto arrived = [&](int rival) { return state.people[rival].arrivedTicks > 0; };
  const bool staged = state.act >= Act::Charge && state.act <= Act::Title;
  const bool elsewhere =
      glm::distance(state.raccoon.position, evening.rules.props[story.bait].home) > kWanderedOff;
  if (!staged && (elsewhere || evening.tasksDone() > 0)) return enter(state, Act::Play);
  eatBaitInPassing(evening);
  const Person& halter = state.people[story.rivals[1]];
  switch (state.act) {
    case Act::Crust:
      if (!labelled(state)) break;
      // Somebody who arrives already dressed has skipped to the end.
      if (state.watchers[0].verdict.label != kBareLabel) return enter(state, Act::Roadwork);
      charge(evening);
      break;
    case Act::Charge:
      if (std::ranges::all_of(story.rivals, arrived) || after(9)) quarrel(evening);
      break;
    case Act::Quarrel:
      if (state.actTicks < evening.rules.openingTicks) break;
      enter(state, Act::Title);
      knockDisguise(evening);
      break;
    case Act::Title:
      if (after(3)) enter(state, Act::Dress);
      break;
    case Act::Dress:
      if (labelled(state)) enter(state, Act::Roadwork);
      if (after(30)) enter(state, Act::Play);
      break;
    default:
      if ((halter.activity == Activity::Halt && halter.arrivedTicks > core::ticks(2)) || after(9))
        enter(state, Act::Play);
  }
}

void tellOfficials(Evening& evening, Activity activity) {
  for (int index = 0; index < evening.state.people.size(); ++index) {
    const Agent agent(evening, index);
    if (!agent.is(Trait::Official)) continue;
    agent.self.summons = {};
    agent.self.focus = vec2(0);
    agent.begin(activity);
  }
}

// They line up behind the pole, as the news crew sees it, in the order of their turfs.
vec2 placeAtThePole(const Agent& agent) {
  const auto fromTheWest = [](const Role& role) {
    return core::wrapAngle(core::kPi - core::headingOf(role.start));
  };
  float before = 0;
  float others = 0;
  for (const Role& role : agent.evening.rules.cast) {
    if (&role == &agent.role || !role.traits.has(Trait::Official)) continue;
    ++others;
    if (fromTheWest(role) < fromTheWest(agent.role)) ++before;
  }
  return core::forward(-core::kPi * (0.5F + before / glm::max(others, 1.0F))) * kRoundThePole;
}

void tickEnding(Evening& evening) {
  State& state = evening.state;
  const auto after = [&](float seconds) { return state.actTicks >= core::ticks(seconds); };
  const vec2 left = evening.rules.story.vanTo - state.van;
  state.van += core::limited(left, glm::min(kVanSpeed, 0.4F + glm::length(left)) * core::kTickSeconds);
  const auto stillComing = [](const Person& person) {
    return person.activity == Activity::Answer && person.arrivedTicks == 0;
  };
  if (state.act == Act::Van &&
      (after(16) || (glm::length(left) < 0.1F && std::ranges::none_of(state.people, stillComing)))) {
    enter(state, Act::Claims);
    tellOfficials(evening, Activity::Claim);
  } else if (state.act == Act::Claims && after(12)) {
    enter(state, Act::Verdict);
    tellOfficials(evening, Activity::Wait);
  } else if (state.act == Act::Verdict && after(7)) {
    enter(state, Act::Spotlight);

  } else if (state.act == Act::Spotlight && state.actTicks >= kSpotlightTicks && !state.stayedOut) {
    enter(state, Act::Newsletter);
  }
}

void closeWhenDone(Evening& evening) {
  State& state = evening.state;
  if (state.stayedOut || evening.tasksLeft() > 0 ||
      state.tick < std::ranges::max(state.doneAt) + kCurtainTicks)
    return;
  if (state.evening < kEvenings) return enter(state, Act::Newsletter);
  enter(state, Act::Van);
  state.vanHere = true;
  state.van = evening.rules.story.vanFrom;
  tellOfficials(evening, Activity::Answer);
}

}  // namespace

void choose(Evening& evening, int choice) {
  State& state = evening.state;
  if (state.act != Act::Newsletter) {
    if (choice == kCallItANight && evening.mayLeave()) enter(state, Act::Newsletter);
    if (choice >= kFirstHint && state.act == Act::Play) askForHint(evening, choice - kFirstHint);
  } else if (choice == kNextEvening) {
    state.wantsNextEvening = state.evening < kEvenings;
  } else if (choice == kStayOut) {
    state.stayedOut = evening.tasksLeft() == 0;
    enter(state, state.vanHere ? Act::Spotlight : Act::Play);
  }
}

bool direct(const Agent& agent) {
  const Act act = agent.evening.state.act;
  const StoryRules& story = agent.evening.rules.story;
  Person& self = agent.self;
  const bool driver = agent.index == story.rivals[0];
  if (act == Act::Charge && (driver || agent.index == story.rivals[1])) {
    self.focus = agent.evening.state.raccoon.position;
    if (self.arrivedTicks > 0 || (driver ? agent.driveTo(story.kerb, 0.3F)
                                         : agent.walkTo(story.pavement, agent.role.walk * 1.35F, 0.3F)))
      ++self.arrivedTicks;
    return true;
  }
  if (act == Act::Quarrel && self.activity == Activity::Argue) {
    agent.faceToward(agent.evening.state.people[self.rival].position);
    return true;
  }
  if (act < Act::Van || agent.evening.state.stayedOut || !agent.is(Trait::Official)) return false;
  if (act == Act::Spotlight) self.focus = agent.evening.state.raccoon.position;
  if (self.arrivedTicks > 0 || agent.walkTo(placeAtThePole(agent), agent.role.run, 0.3F)) {
    ++self.arrivedTicks;
    agent.faceToward(self.focus);
  }
  return true;
}

void tickStory(Evening& evening) {
  State& state = evening.state;
  ++state.actTicks;
  if (state.act < Act::Play) return tickOpening(evening);
  if (state.act == Act::Play) return closeWhenDone(evening);
  if (state.act != Act::Newsletter) tickEnding(evening);
}

}  // namespace corner
