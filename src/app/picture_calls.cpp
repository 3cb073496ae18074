#include "app/calls.h"
#include "app/heap.h"

namespace app {
namespace {

using core::Json;
using core::Node;

template <Reply (*Run)(App&, const Node&)>
Reply withContext(App& app, const Node& arguments) {
  if (!app.display.isOpen() || gpu::contextLost()) {
    return core::Error{"The WebGL context is lost, so there is no picture. Call restoreContext() first."};
  }
  return Run(app, arguments);
}

Reply frame(App& app, const Node& /*arguments*/) {
  const render::Options options = app.renderOptions();
  Measurement measured;
  app.redrawWith([&] { measured = app.display.measure(app.session.frames(), options); });

  Json passes = Json::list();
  const render::PassSet applying = app.passesThatApply();
  for (size_t index = 0; index < render::kPassCount; ++index) {
    if (!applying[index] || app.settings.passes[index] == Settings::kNoSwitch) continue;
    passes.push(
        Json::object().set("name", render::passTable()[index].id).set("enabled", options.passes.test(index)));
  }
  const vec3 smallest = measured.stats.minChannel;
  return Json::object()
      .set("luma", measured.stats.luma)
      .set("under40", measured.stats.under40)
      .set("minChannel", Json::object().set("r", smallest.r).set("g", smallest.g).set("b", smallest.b))
      .set("undrawn", measured.undrawn)
      .set("nonFinite", measured.nonFinite)
      .set("draws", app.display.draws())
      .set("triangles", app.display.triangles())
      .set("samples", app.display.renderer().samples())
      .set("passes", passes);
}

Reply column(App& app, const Node& arguments) {
  const float width = app.audience().screen.x;
  const float x = arguments["x"].number(0, width);
  const int count = arguments["count"].integer(1, 8192);
  if (arguments.reader().failed()) return Json();
  std::vector<core::Pixel> pixels;
  app.redrawWith([&] {
    const glm::ivec2 size = app.display.pixels();
    app.display.draw(app.session.frames(), app.renderOptions());
    pixels = app.display.read(
        {{glm::min(static_cast<int>(x * static_cast<float>(size.x) / width), size.x - 1), 0}, {1, size.y}});
  });
  // From the middle of each of `count` equal bands.
  Json colors = Json::list();
  for (size_t index = 0; std::cmp_less(index, count); ++index) {
    const core::Pixel pixel =
        pixels[pixels.size() - 1 - (2 * index + 1) * pixels.size() / (size_t{2} * count)];
    colors.push(Json::list().push(pixel.r).push(pixel.g).push(pixel.b));
  }
  return colors;
}

Reply cells(App& app, const Node& /*arguments*/) {
  Json all = Json::list();
  app.describe();
  for (const scene::Frame& frame : app.session.frames()) {
    const scene::Stage& stage = *frame.stage;
    app.flood.run(frame);
    for (int cell = 0; cell < std::ssize(stage.chunks); ++cell) {
      Json lights = Json::list();
      for (const int light : stage.chunks[cell].lights) lights.push(stage.lights[light].id);
      all.push(Json::object()
                   .set("id", stage.level.cells[cell].id)
                   .set("visible", app.flood.sees(cell) || !app.renderOptions().culling)
                   .set("lights", lights));
    }
  }
  return all;
}

Reply widgets(App& app, const Node& /*arguments*/) {
  if (!app.panelOpen()) return Json::object();
  app.refresh();
  app.updatePanel();
  return app.display.panel().widgets().describe();
}

Reply counters(App& app, const Node& /*arguments*/) {
  const gpu::Tally& tally = gpu::tally();
  // The canvas is double-buffered, at four bytes a pixel.
  const double canvasBytes = 8.0 * app.display.pixels().x * app.display.pixels().y;
  return Json::object()
      .set("frameAllocations", frameAllocations())
      .set("heapBytes", heapBytesUsed())
      .set("glObjectsMade", tally.objectsMade)
      .set("glObjectsLive", tally.objectsLive)
      .set("blockingReads", tally.blockingReads)
      .set("gpuBytes", static_cast<double>(tally.bytes) + canvasBytes);
}

constexpr auto kCalls = std::to_array<Call>({
    {"frame", withContext<frame>},
    {"column", withContext<column>},
    {"cells", cells},
    {"widgets", widgets},
    {"counters", counters},
});

}  // namespace

std::span<const Call> pictureCalls() { return kCalls; }

}  // namespace app
