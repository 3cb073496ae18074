#include "app/calls.h"

namespace app {
namespace {

Reply run(App& app, const std::string& name, std::string arguments) {
  for (const auto calls : {controlCalls(), gameCalls(), pictureCalls()}) {
    const int index = core::indexOf(calls, name);
    if (index < 0) continue;
    const core::Files files{{name, std::move(arguments)}};
    core::Reader reader(files);
    Reply reply = calls[index].run(app, reader.open(name));
    return reader.failed() ? reader.finish().error() : reply;
  }
  return core::Error{"There is no call named " + name + "."};
}

}  // namespace

std::string answer(App& app, std::string_view name, std::string arguments) {
  const Reply reply = run(app, std::string(name), std::move(arguments));
  return core::Json::object().set(reply ? "value" : "error", reply ? *reply : reply.error().message).dump();
}

}  // namespace app
