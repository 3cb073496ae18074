// Keeps the save in storage that may be blocked, full, damaged, or shared with another tab. Whatever happens
// there, play goes on from the copy in memory, and nothing that cannot be read is ever written over.
#pragma once

#include <optional>
#include <vector>

#include "game/save_file.h"

namespace game {

class Storage {
 public:
  virtual ~Storage() = default;
  // Empty where nothing is stored.
  virtual core::Result<std::string> read(const std::string& key) = 0;
  virtual core::Status write(const std::string& key, const std::string& text) = 0;
};

class Keeper {
 public:
  explicit Keeper(Storage& storage) : storage_(storage) {}

  // With whatever another tab has saved since the last look.
  const SaveFile& latest();
  template <typename Change>
  void update(Change change) {
    latest();
    change(save_);
    store();
  }
  // What the player should be told. Each message comes once.
  std::vector<std::string> takeProblems();

 private:
  void store();
  void report(const std::string& problem);

  Storage& storage_;
  SaveFile save_;
  // Where to write, if anywhere, and what was last seen there.
  std::optional<std::string> key_;
  std::string stored_;
  std::vector<std::string> problems_;
  size_t told_ = 0;
};

}  // namespace game
