#include "ship/sim/queues.h"

#include "ship/sim/sailors.h"
#include "ship/sim/walking.h"

namespace ship {
namespace {

// How long an untagged lever is left alone.
constexpr int kLeverRespected = core::ticks(4);

}  // namespace

int headWithRoom(const Rules& rules, const State& state, int preferred) {
  constexpr int kLoyalty = 2;
  int best = kNone;
  int shortest = kMaxQueue;
  for (int branch = 0; branch < rules.day.heads; ++branch) {
    const BranchState& now = state.branches[branch];
    if (now.shut || now.queue.size() == std::ssize(rules.deck.branches[branch].queue)) continue;
    const int length = now.queue.size() - (branch == preferred ? kLoyalty : 0);
    if (length >= shortest) continue;
    shortest = length;
    best = branch;
  }
  return best;
}

void joinQueue(const Rules& rules, State& state, Sailor& sailor, int branch) {
  auto& queue = state.branches[branch].queue;
  sailor.errand = Errand::Queuing;
  sailor.branch = branch;
  walkTo(rules, state, sailor, core::flat(rules.deck.branches[branch].queue[queue.size()].position));
  queue.push(indexOf(state, sailor));
}

void leaveQueue(const Rules& rules, State& state, const Sailor& sailor) {
  auto& queue = state.branches[sailor.branch].queue;
  const int place = static_cast<int>(std::ranges::find(queue, indexOf(state, sailor)) - queue.begin());
  queue.removeAt(place);
  for (int behind = place; behind < queue.size(); ++behind) {
    walkTo(rules, state, state.sailors[queue[behind]],
           core::flat(rules.deck.branches[sailor.branch].queue[behind].position));
  }
}

void fillStall(const Rules& rules, State& state, int bowl) {
  const Fitting& fitting = rules.deck.fittings[bowl];
  Sailor* next = nullptr;
  for (const int index : state.branches[fitting.branch].queue) {
    Sailor& sailor = state.sailors[index];
    if (sailor.waited == 0 && glm::distance(sailor.position, core::flat(fitting.position)) > 5) continue;
    if (next == nullptr || desperation(rules.day, sailor) > desperation(rules.day, *next)) next = &sailor;
  }
  if (next == nullptr) return;
  leaveQueue(rules, state, *next);
  next->errand = Errand::Entering;
  next->bowl = bowl;
  state.fittings[bowl].occupant = indexOf(state, *next);
  walkTo(rules, state, *next, fitting.front(kSeatReach));
}

void tempt(const Rules& rules, State& state, int branch) {
  const BranchState& now = state.branches[branch];
  if (state.phase != Phase::Shift || !now.shut || now.tagged || now.shutFor < kLeverRespected) return;
  Sailor* worst = nullptr;
  for (Sailor& sailor : state.sailors) {
    if (sailor.errand == Errand::Meddling) return;
    if (sailor.errand == Errand::Queuing && (worst == nullptr || sailor.waited > worst->waited))
      worst = &sailor;
  }
  if (worst == nullptr) return;
  leaveQueue(rules, state, *worst);
  worst->errand = Errand::Meddling;
  worst->branch = branch;
  walkTo(rules, state, *worst, rules.deck.fittings[rules.deck.branches[branch].lever].front(0.55F));
}

}  // namespace ship
