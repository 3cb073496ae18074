#include "corner/pilot/playbook.h"

#include "corner/sim/content/reading.h"

namespace corner {
namespace {

using core::Node;
using Kind = Step::Kind;

// A step is named by whichever of these keys it has.
constexpr std::array kStepNames{"go",   "take",    "wear", "use",   "put", "drop",
                                "shed", "chitter", "wait", "until", "if"};
constexpr int kDeepest = 4;

Step readStep(const Node& node, const Rules& rules) {
  const auto name =
      std::ranges::find_if(kStepNames, [&](const char* key) { return static_cast<bool>(node[key]); });
  if (name == kStepNames.end()) {
    node.expected("a step with one of " + core::listNames(kStepNames) + ", trick");
    return {};
  }
  Step step{static_cast<Kind>(name - kStepNames.begin())};
  const Node value = node[*name];
  step.ticks = core::ticks(node["within"].numberOr(40, 1, 600));
  if (step.kind == Kind::Go || step.kind == Kind::Drop) {
    step.point = readPoint(value);
    step.reach = node["by"].numberOr(0.3F, 0.1F, 10);
  } else if (step.kind == Kind::Put) {
    step.target = readThing(value, rules);
  } else if (step.kind <= Kind::Use) {
    step.target = Thing::prop(value.oneOf(rules.props));
  } else if (step.kind == Kind::Wait) {
    step.ticks = readTicks(value);
  } else if (step.kind >= Kind::Until) {
    step.goal = readGoal(value, rules);
    step.wanted = !node["not"].flagOr(false);
    step.calling = node["calling"].flagOr(false);
  } else if (!value.flag()) {
    value.expected("true");
  }
  return step;
}

void append(Plan& plan, const Node& steps, const Node& tricks, const Rules& rules, int depth = 0) {
  if (depth > kDeepest) return steps.fail("steps nested too deeply");
  for (const Node& node : steps.items(1)) {
    if (node["trick"]) {
      append(plan, tricks[node["trick"].text()], tricks, rules, depth + 1);
      continue;
    }
    plan.push_back(readStep(node, rules));
    if (plan.back().kind != Kind::If) continue;
    const size_t condition = plan.size() - 1;
    append(plan, node["then"], tricks, rules, depth + 1);
    plan[condition].governs = static_cast<int>(plan.size() - condition) - 1;
  }
}

}  // namespace

Playbook Playbook::read(core::Reader& reader, const Rules& rules) {
  const Node file = reader.open("corner/autoplay.json");
  Playbook playbook;
  append(playbook.opening, file["opening"], file["tricks"], rules);
  append(playbook.attract, file["attract"], file["tricks"], rules);
  for (const Task& task : rules.tasks) {
    std::vector<Plan>& ways = playbook.ways.emplace_back();
    for (const Node& steps : file["ways"][task.id].items())
      append(ways.emplace_back(), steps, file["tricks"], rules);
  }
  return playbook;
}

}  // namespace corner
