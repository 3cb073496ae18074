// What the title screen offers of each game: where Play goes on from, and the chapters that are open.
#pragma once

#include "app/session.h"

namespace app {

class TitleMenu {
 public:
  // Empty unless the session is on the title screen.
  void read(const Session& session, Career& career);
  void describe(scene::Hud& hud) const;

 private:
  std::vector<std::pair<std::string, std::string>> values_;
};

}  // namespace app
