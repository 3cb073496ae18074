#include "ship/sim/autopilot.h"

#include "ship/sim/player.h"
#include "ship/sim/walking.h"

namespace ship {
namespace {

using core::ticks;

constexpr int kThinkEvery = ticks(0.25F);
constexpr float kEyesight = 9;
// Long enough for whoever is watching to hear him out.
constexpr int kHearsConfession = ticks(23);

input::Turn turnToFace(const Player& player, vec2 direction) {
  const float off = core::wrapAngle(player.heading - core::headingOf(direction));
  return input::Turn::from({glm::clamp(off * 0.14F, -0.08F, 0.08F), 0});
}

vec2 middleOf(const Deck& deck, int cell) {
  // Of the part that can be walked: some of the pump room lies under the passage.
  for (const Fitting& fitting : deck.fittings) {
    if (fitting.kind == FittingKind::Pump && fitting.cell == cell) return fitting.front(2);
  }
  return core::flat(deck.level.cells[cell].bounds.center());
}

// In the same room, or through a door on the same deck.
bool canSee(const Deck& deck, const Player& player, int index) {
  const Fitting& fitting = deck.fittings[index];
  const vec3 eye = deck.eyeAt(player.position);
  if (deck.level.cellAt(eye) == fitting.cell) return true;
  const vec3 before = core::lifted(fitting.front(0.5F), deck.level.cells[fitting.cell].bounds.min.y + 1.3F);
  return std::abs(before.y - eye.y) < 1 && glm::distance(before, eye) < kEyesight &&
         world::sightShare(deck.level.solids, eye, before) == 1;
}

// A rough guess, in seconds, with the stair counted as a long way.
float timeTo(const Deck& deck, const Player& player, int cell) {
  const vec2 there = middleOf(deck, cell);
  const vec3 apart = glm::abs(deck.eyeAt(there) - deck.eyeAt(player.position));
  return (apart.x + 3 * apart.y + apart.z) / kWalkingSpeed;
}

}  // namespace

void Autopilot::think(const Rules& rules, const State& state) {
  const Deck& deck = rules.deck;
  // Only those that fit on the HUD, which hides them all during a job.
  Calls heard = troubleCalls(rules, state);
  while (heard.size() > (state.player.working() ? 0 : roomForCalls(state))) heard.pop();
  std::array<int, kMaxFittings> known{};
  std::optional<Call> best;
  float bestWorth = 0;
  backlog_ = 0;
  for (const Call& call : allTrouble(rules, state)) {
    // One line clog is one piece of news, though its work moves from the lever to a cleanout and back.
    const bool clog = call.about == Call::About::Fault && call.fault == FaultKind::LineClog;
    const int news = clog ? deck.branches[deck.fittings[call.fitting].branch].lever : call.fitting;
    const bool called = std::ranges::find(heard, call.fitting, &Call::fitting) != heard.end();
    if (knownSince_[news] == 0 && !called && !canSee(deck, state.player, call.fitting)) continue;
    known[news] = knownSince_[news] == 0 ? state.tick : knownSince_[news];
    const int age = state.tick - known[news];
    if (age < (call.about == Call::About::Hat ? skill_.reaction / 4 : skill_.reaction)) continue;
    ++backlog_;
    const bool begun = errand_ && errand_->fitting == call.fitting;
    // Even a beginner drops everything for the worst.
    const float worth = skill_.plans
                            ? static_cast<float>(call.urgency) / (timeTo(deck, state.player, call.cell) + 4)
                            : static_cast<float>(age + (call.urgency >= 7 ? ticks(60) : 0));
    if (worth * (begun ? 1.4F : 1) <= bestWorth) continue;
    bestWorth = worth * (begun ? 1.4F : 1);
    best = call;
  }
  knownSince_ = known;

  const bool spare = !best && skill_.plans && rules.day.tankByHand && !state.has(Upgrade::FloatSwitch) &&
                     !state.during(Twist::Blackout);
  if (spare && state.vacuum.tank > 0.5F && taskAt(rules, state, deck.tankValve))
    best = {.about = Call::About::TankHigh,
            .cell = deck.fittings[deck.tankValve].cell,
            .fitting = deck.tankValve};
  const bool same = best && errand_ && best->fitting == errand_->fitting;
  errand_ = best;
  // A lever and the tank's valve are always in the same place. A fault has to be looked for.
  inSight_ = best && ((same && inSight_) || best->about != Call::About::Fault ||
                      deck.fittings[best->fitting].kind == FittingKind::Lever ||
                      canSee(deck, state.player, best->fitting));
}

std::optional<input::Command> Autopilot::walkToward(const Rules& rules, const State& state, vec2 goal) {
  const Player& player = state.player;
  input::Command command;
  if (player.inCloseUp()) {
    command.buttons.set(input::Button::Back);
    return command;
  }
  if (goal != goal_ || state.tick - plannedAt_ > ticks(1)) {
    path_ = walksFrom(rules, state, player.position).player.plan(player.position, goal);
    goal_ = goal;
    plannedAt_ = state.tick;
  }
  const vec2 direction = world::steerAlong(path_, player.position, 0.2F);
  if (path_.empty()) return std::nullopt;

  const float pace = glm::clamp(glm::distance(player.position, path_.back()) * 1.5F, 0.3F, skill_.pace);
  const vec2 ahead = core::forward(player.heading);
  const vec2 tilt(glm::dot(direction, core::rightOf(ahead)), glm::dot(direction, ahead) * 0.8F);
  command.look = turnToFace(player, direction);
  command.move = input::Stick::from(glm::normalize(tilt) * pace);
  return command;
}

input::Command Autopilot::work(const Rules& rules, const State& state) {
  const Job& job = state.player.job;
  busyUntil_ = state.tick + skill_.dither;
  if (!state.player.working() || job.age < skill_.fumble) return {};
  const bool crisis = backlog_ >= 3 || (backlog_ == 2 && state.vacuum.main < rules.day.plant.flushNeeds);
  if (skill_.plans && crisis && job.age == skill_.fumble && canTape(rules, state))
    return {.choice = static_cast<uint8_t>(Choice::Tape)};
  return practisedHand(job);
}

input::Command Autopilot::attend(const Rules& rules, const State& state, const Call& call) {
  const Player& player = state.player;
  const Fitting& fitting = rules.deck.fittings[call.fitting];
  if (!inSight_) {
    if (const auto command = walkToward(rules, state, middleOf(rules.deck, call.cell))) return *command;
    // Not in the room that called, so it is on that room's pipe outside.
    inSight_ = true;
  }
  const vec2 toward = core::flat(fitting.position) - player.position;
  if (glm::length(toward) > kReach - 0.6F || !inReach(rules, player, call.fitting)) {
    if (const auto command = walkToward(rules, state, fitting.front(1))) return *command;
  }
  const bool facing = glm::dot(core::normalizedOr(toward, vec2(0)), core::forward(player.heading)) > 0.9F;
  const bool ready = call.about == Call::About::Yarn ? needsHands(rules, state, call.fitting)
                                                     : taskAt(rules, state, call.fitting).has_value();
  return {.look = turnToFace(player, toward),
          .target = static_cast<uint8_t>(facing && ready ? call.fitting + 1 : 0)};
}

input::Command Autopilot::idle(const Rules& rules, const State& state) {
  const Deck& deck = rules.deck;
  const Player& player = state.player;
  // With no calls coming, the only way to know is to go and look.
  if (state.during(Twist::Blackout)) {
    const int cell = deck.branches[patrol_ % rules.day.heads].cell;
    if (deck.cellOf(player.position) == cell) ++patrol_;
    return walkToward(rules, state, middleOf(deck, cell)).value_or(input::Command{});
  }
  // Between calls, stand in the passage and look along the longer way.
  const vec2 post(deck.start.position.x, player.position.y);
  if (std::abs(post.x - player.position.x) > 0.8F) {
    if (const auto command = walkToward(rules, state, {post.x, std::round(post.y)})) return *command;
  }
  return {.look = turnToFace(player, {0, deck.ropes.center.y - post.y})};
}

input::Command Autopilot::play(const Rules& rules, const State& state) {
  if (state.phase == Phase::Result) return {};
  if (state.phase == Phase::Deciding)
    return {.choice = static_cast<uint8_t>(state.phaseAge < kHearsConfession ? Choice::None : Choice::Stool)};
  if (state.tick % kThinkEvery == 0 || state.tick == busyUntil_) think(rules, state);
  if (state.player.inCloseUp()) return work(rules, state);
  if (state.tick < busyUntil_) return {};
  return errand_ ? attend(rules, state, *errand_) : idle(rules, state);
}

}  // namespace ship
