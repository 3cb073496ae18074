#include "game/progress.h"

namespace game {

Progress Progress::read(const core::Node& facts) {
  Progress progress;
  for (const auto& [name, value] : facts.members()) progress.set(name, value.integer(INT32_MIN, INT32_MAX));
  return progress;
}

int Progress::get(std::string_view name) const {
  const auto found = facts_.find(name);
  return found == facts_.end() ? 0 : found->second;
}

void Progress::set(std::string_view name, int value) { facts_[std::string(name)] = value; }

void Progress::raise(std::string_view name, int value) {
  if (!has(name) || value > get(name)) set(name, value);
}

core::Json Progress::toJson() const {
  core::Json facts = core::Json::object();
  for (const auto& [name, value] : facts_) facts.set(name, value);
  return facts;
}

const Chapter* chapterInHand(std::span<const Chapter> chapters) {
  const Chapter* last = nullptr;
  for (const Chapter& chapter : chapters) {
    if (chapter.open && !chapter.finished) return &chapter;
    if (chapter.open) last = &chapter;
  }
  return last;
}

}  // namespace game
