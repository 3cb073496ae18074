// What the page can ask for by name: everything behind `window.diag`, and the page's own requests.
#pragma once

#include "app/app.h"
#include "core/json_reader.h"

namespace app {

using Reply = core::Result<core::Json>;

struct Call {
  std::string_view id;
  // A mistake in the arguments is recorded in their reader, and a call must then change nothing.
  Reply (*run)(App& app, const core::Node& arguments);
};

// Asking about the game, and moving through it.
std::span<const Call> gameCalls();
// Measuring the picture and the GPU.
std::span<const Call> pictureCalls();
// Switches, start-up and menus.
std::span<const Call> controlCalls();

// The call's result as {"value"}, or as {"error"}.
std::string answer(App& app, std::string_view name, std::string arguments);

inline Reply nothingOr(const core::Status& status) {
  return status ? Reply(core::Json()) : Reply(status.error());
}

}  // namespace app
