#include "game/keeper.h"

#include <algorithm>
#include <utility>

namespace game {
namespace {

// A save that cannot be read stays under its key, and the next key takes over.
constexpr int kKeys = 16;

std::string keyOf(int number) {
  return "trouble-call.save" + (number > 1 ? "." + std::to_string(number) : "");
}

std::string notKept(const std::string& cause) {
  return "Your progress is not being kept, and will go when this page closes. " + cause;
}

}  // namespace

const SaveFile& Keeper::latest() {
  key_.reset();
  for (int number = 1; number <= kKeys && !key_; ++number) {
    const auto text = storage_.read(keyOf(number));
    if (!text) {
      report(notKept(text.error().message));
      return save_;
    }
    if (!text->empty() && *text != stored_) {
      auto parsed = SaveFile::parse(keyOf(number), *text);
      if (!parsed) {
        const auto successor = storage_.read(keyOf(number + 1));
        // Once there is progress beside it, the player has been told.
        if (successor && !successor->empty()) continue;
        report(
            "A save could not be opened. It has been left as it is, and new progress is kept beside it. (" +
            parsed.error().message + ")");
        continue;
      }
      save_ = std::move(*parsed);
    }
    key_ = keyOf(number);
    stored_ = *text;
  }
  if (!key_) report(notKept("Every place for a save holds one that cannot be opened."));
  return save_;
}

void Keeper::store() {
  const std::string text = save_.text();
  if (!key_ || text == stored_) return;
  if (const core::Status written = storage_.write(*key_, text); !written)
    return report(notKept(written.error().message));
  stored_ = text;
}

void Keeper::report(const std::string& problem) {
  if (std::ranges::find(problems_, problem) == problems_.end()) problems_.push_back(problem);
}

std::vector<std::string> Keeper::takeProblems() {
  const auto from = static_cast<ptrdiff_t>(std::exchange(told_, problems_.size()));
  return {problems_.begin() + from, problems_.end()};
}

}  // namespace game
