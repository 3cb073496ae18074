#include "hub/plan.h"

#include <array>
#include <set>

#include "core/json_value.h"

namespace hub {
namespace {

using core::Json;

constexpr int kRows = 10;
// The models in assets/hub/ are made for these.
constexpr float kSide = 8;
constexpr float kHeight = 3;
constexpr float kLanding = 1;

// A cell takes eight lights, and two come in at its doors.
struct Lamp {
  const char* model;
  vec2 at;
};
constexpr std::array<Lamp, 6> kLamps{{{"lamp", {0, -2.5F}},
                                      {"lamp", {0, 2.5F}},
                                      {"amber-lamp", {-3, -3}},
                                      {"green-lamp", {-3, 3}},
                                      {"red-lamp", {3, -3}},
                                      {"blue-lamp", {3, 3}}}};
// Rooms under the hatches go without the white ones, which would reach too many cells above.
constexpr size_t kWhiteLamps = 2;

struct Room {
  int column;
  int row;
  bool upper;

  [[nodiscard]] bool isRamp() const { return column == 0; }
  [[nodiscard]] bool hasHatch() const { return column == -1 && row % 3 == 2; }
  [[nodiscard]] vec3 floor() const { return core::lifted(vec2(column, row) * kSide, upper ? 0 : -kHeight); }
  [[nodiscard]] std::string id() const {
    const char* deck = upper ? "upper" : "lower";
    return (isRamp() ? "ramp" : deck + std::to_string(column)) + ":" + std::to_string(row);
  }
};

Json listOf(std::initializer_list<Json> items) {
  Json list = Json::list();
  for (const Json& item : items) list.push(item);
  return list;
}

Json use(const char* model, vec3 at) { return Json::object().set("use", model).set("at", at); }
Json view(vec3 eye, vec3 target) { return Json::object().set("eye", eye).set("target", target); }

struct Plan {
  int lampsLeft;
  std::set<std::string> built;
  Json cells = Json::list();
  Json portals = Json::list();
  Json slopes = Json::list();
  Json parts = Json::list();

  void join(const Room& room, const Room& other, vec3 at, vec2 size) {
    if (!built.contains(other.id())) return;
    portals.push(Json::object()
                     .set("id", room.id() + "/" + other.id())
                     .set("between", listOf({room.id(), other.id()}))
                     .set("at", at)
                     .set("size", size)
                     .set("frame", "frame"));
  }

  void addDoor(const Room& room, const Room& other) {
    const vec3 middle = (room.floor() + other.floor()) * 0.5F;
    const float floor = (room.isRamp() ? other : room).floor().y;
    join(room, other, {middle.x, floor + 1.3F, middle.z}, {1.6F, 2.3F});
  }

  void addRamp(vec3 floor) {
    const std::array<vec2, 4> profile{
        {{-kSide / 2, kHeight}, {kLanding - kSide / 2, kHeight}, {kSide / 2 - kLanding, 0}, {kSide / 2, 0}}};
    for (size_t index = 1; index < profile.size(); ++index) {
      slopes.push(Json::object()
                      .set("from", floor + vec3(profile[index - 1], 0))
                      .set("to", floor + vec3(profile[index], 0))
                      .set("width", kSide));
    }
    parts.push(use("ramp", floor));
  }

  void addRoom(const Room& room) {
    constexpr std::array kDados{"teal", "ochre", "rose"};
    const vec3 floor = room.floor();
    const float height = room.isRamp() ? 2 * kHeight : kHeight;
    built.insert(room.id());
    cells.push(Json::object()
                   .set("id", room.id())
                   .set("min", floor - vec3(kSide, 0, kSide) * 0.5F)
                   .set("max", floor + vec3(kSide / 2, height, kSide / 2))
                   .set("floor", room.upper ? "upper-deck" : "lower-deck")
                   .set("walls", "paint")
                   .set("ceiling", "paint")
                   .set("dado", Json::object()
                                    .set("height", 1)
                                    .set("material", kDados[std::abs(room.column + room.row) % 3])));
    const bool underneath = room.column < 0 && !room.upper;
    for (size_t index = underneath ? kWhiteLamps : 0; index < kLamps.size() && lampsLeft > 0;
         ++index, --lampsLeft)
      parts.push(use(kLamps[index].model, floor + core::lifted(kLamps[index].at, height)));
    if (room.isRamp()) return addRamp(floor);

    addDoor(room, {room.column, room.row - 1, room.upper});
    // Doors across are staggered, so that a longer deck shows no more from any one place.
    const int inward = room.column > 0 ? room.column - 1 : room.column + 1;
    if (!underneath && (room.row + std::abs(inward)) % 3 == 1) addDoor(room, {inward, room.row, room.upper});
    if (underneath && room.hasHatch()) {
      const vec3 hatch = floor + vec3(2.6F, kHeight, 0);
      join(room, {room.column, room.row, true}, hatch, {1.4F, 1.4F});
      parts.push(use("railing", hatch));
    }
  }

  // Those beside the ramps are always whole. Any other stops with the lamps, once it has a door across.
  void addColumn(int column, bool upper) {
    const int least = std::abs(column) == 1 ? kRows : 3;
    for (int row = 0; row < kRows && (row < least || lampsLeft > 0); ++row) addRoom({column, row, upper});
  }
};

}  // namespace

std::string levelFile(int lights) {
  Plan plan{lights};
  for (int row = 1; row < kRows; row += 3) plan.addRoom({0, row, false});
  plan.addColumn(-1, true);
  plan.addColumn(1, false);
  plan.addColumn(-1, false);
  for (int column = 2; plan.lampsLeft > 0; column = column > 0 ? -column : 1 - column)
    plan.addColumn(column, column < 0);

  return Json::object()
      .set("bake", Json::object().set("step", 2).set("voxel", 0.25).set("reach", 0.75))
      .set("cells", plan.cells)
      .set("portals", plan.portals)
      .set("slopes", plan.slopes)
      .set("parts", plan.parts)
      .set("actors", listOf({"surveyor"}))
      .set("views", Json::object()
                        .set("seam", view({-8.3F, 1.6F, 4}, {-8, 1.1F, 20}))
                        .set("stair-door", view({-4.6F, 1.7F, 8.2F}, {4, -2.2F, 8}))
                        .set("stair-foot", view({5.5F, -1.5F, 8.2F}, {-4, 0.2F, 8})))
      .dump();
}

}  // namespace hub
