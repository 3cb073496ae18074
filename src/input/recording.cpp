#include "input/recording.h"

#include <limits>

namespace input {
namespace {

constexpr size_t kMaxRuns = size_t{3600} * core::kTicksPerSecond;

template <typename Integer>
Integer readField(const core::Node& node) {
  return static_cast<Integer>(
      node.integer(std::numeric_limits<Integer>::min(), std::numeric_limits<Integer>::max()));
}

}  // namespace

Recording::Recording() { runs_.reserve(kMaxRuns); }

void Recording::clear() {
  runs_.clear();
  complete_ = true;
}

void Recording::add(const Command& command, int ticks) {
  if (!complete_) return;
  if (!runs_.empty() && runs_.back().command == command && runs_.back().ticks + ticks <= UINT16_MAX) {
    runs_.back().ticks += ticks;
  } else if (runs_.size() < kMaxRuns) {
    runs_.push_back({command, static_cast<uint16_t>(ticks)});
  } else {
    complete_ = false;
  }
}

core::Json Recording::toJson() const {
  core::Json list = core::Json::list();
  for (const auto& [command, ticks] : runs_) {
    core::Json run = core::Json::list();
    for (const int field :
         std::initializer_list<int>{ticks, command.move.x, command.move.y, command.look.x, command.look.y,
                                    command.hand.x, command.hand.y, command.buttons.bits, command.target}) {
      run.push(field);
    }
    if (command.choice != 0) run.push(command.choice);
    list.push(run);
  }
  return list;
}

Recording Recording::read(const core::Node& runs) {
  Recording recording;
  for (const core::Node& run : runs.items()) {
    const auto fields = run.items();
    if (fields.size() != 9 && fields.size() != 10) {
      run.expected("a list of nine or ten numbers");
      break;
    }
    recording.add({{readField<int8_t>(fields[1]), readField<int8_t>(fields[2])},
                   {readField<int16_t>(fields[3]), readField<int16_t>(fields[4])},
                   {readField<int8_t>(fields[5]), readField<int8_t>(fields[6])},
                   {readField<uint8_t>(fields[7])},
                   readField<uint8_t>(fields[8]),
                   fields.size() == 10 ? readField<uint8_t>(fields[9]) : uint8_t{0}},
                  readField<uint16_t>(fields[0]));
  }
  if (!recording.complete()) runs.fail("longer than the limit of 216,000 runs");
  return recording;
}

}  // namespace input
