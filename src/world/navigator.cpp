#include "world/navigator.h"

#include <algorithm>
#include <climits>

namespace world {
namespace {

constexpr int kStraight = 10;
constexpr int kDiagonal = 14;

int walkCost(int across, int along) {
  const int shorter = std::min(std::abs(across), std::abs(along));
  return kDiagonal * shorter + kStraight * (std::max(std::abs(across), std::abs(along)) - shorter);
}

}  // namespace

vec2 steerAlong(Path& path, vec2 position, float reach) {
  while (!path.empty() && glm::distance(path[0], position) <= reach) path.removeAt(0);
  return path.empty() ? vec2(0) : core::normalizedOr(path[0] - position, vec2(0));
}

template <typename Action>
void Navigator::forSquaresUnder(const core::Box& box, Action action) const {
  const int first = squareAt(core::flat(box.min));
  const int last = squareAt(core::flat(box.max));
  for (int row = first / columns_; row <= last / columns_; ++row) {
    for (int column = first % columns_; column <= last % columns_; ++column) action(row * columns_ + column);
  }
}

std::vector<float> Navigator::layGround(const Level& level, const Body& body) {
  std::vector<float> ground(open_.size(), -INFINITY);
  for (const Cell& cell : level.cells) {
    forSquaresUnder(cell.bounds, [&](int square) {
      const float floor = cell.bounds.min.y;
      if (floor < ground[square] || !cell.bounds.contains(core::lifted(centerOf(square), floor))) return;
      ground[square] = floor;
      open_[square] = cell.bounds.size().y >= body.top ? 1 : 0;
    });
  }
  for (const Slope& slope : level.slopes) {
    forSquaresUnder(slope.bounds(), [&](int square) {
      ground[square] = std::max(ground[square], slope.heightAt(centerOf(square)).value_or(-INFINITY));
    });
  }
  return ground;
}

void Navigator::closeLedges(const std::vector<float>& ground, float highestStep) {
  const std::vector<uint8_t> wasOpen = open_;
  for (int square = 0; square < columns_ * rows_; ++square) {
    for (const int next : {square + 1, square + columns_}) {
      if (wasOpen[square] != 0 && wasOpen[next] != 0 && std::abs(ground[next] - ground[square]) > highestStep)
        open_[square] = open_[next] = 0;
    }
  }
}

Navigator::Navigator(const Level& level, const Body& body, float spacing, vec2 home) : spacing_(spacing) {
  // A border of closed squares spares every neighbour lookup a bounds check.
  const core::Box bounds = level.bounds().grown(spacing * 1.5F);
  origin_ = core::flat(bounds.min);
  columns_ = static_cast<int>(bounds.size().x / spacing) + 1;
  rows_ = static_cast<int>(bounds.size().z / spacing) + 1;
  const int count = columns_ * rows_;
  open_.resize(count);
  cost_.resize(count);
  cameFrom_.resize(count);
  // Sized rather than reserved, since a copy of a vector keeps no spare room.
  frontier_.resize(static_cast<size_t>(count) * 2);

  const std::vector<float> ground = layGround(level, body);
  for (const Solid& solid : level.solids) {
    const vec3 center = core::lifted(solid.center, 0);
    const float reach = glm::length(solid.half) + solid.radius + body.radius;
    forSquaresUnder(core::Box{center, center}.grown(reach), [&](int square) {
      if (clearance({&solid, 1}, body.standingAt(ground[square]), centerOf(square)) < 0) open_[square] = 0;
    });
  }
  // No slope rises by more than this from one square to the next.
  closeLedges(ground, spacing * 1.01F);
  search(nearestSquare(home), -1);
  for (int square = 0; square < count; ++square) {
    if (cost_[square] == INT_MAX) open_[square] = 0;
  }
}

int Navigator::squareAt(vec2 point) const {
  const vec2 grid = glm::clamp((point - origin_) / spacing_, vec2(0), vec2(columns_ - 1, rows_ - 1));
  return static_cast<int>(grid.y) * columns_ + static_cast<int>(grid.x);
}

vec2 Navigator::centerOf(int square) const {
  return origin_ + (vec2(square % columns_, square / columns_) + 0.5F) * spacing_;
}

bool Navigator::walkable(vec2 point) const { return open_[squareAt(point)] != 0; }

int Navigator::nearestSquare(vec2 point) const {
  const int here = squareAt(point);
  if (open_[here] != 0) return here;
  const int column = here % columns_;
  const int row = here / columns_;
  for (int reach = 2;; reach *= 2) {
    int best = -1;
    float least = INFINITY;
    for (int y = std::max(row - reach, 0); y <= std::min(row + reach, rows_ - 1); ++y) {
      for (int x = std::max(column - reach, 0); x <= std::min(column + reach, columns_ - 1); ++x) {
        const int square = y * columns_ + x;
        const float distance = glm::distance(centerOf(square), point);
        if (open_[square] == 0 || distance >= least) continue;
        least = distance;
        best = square;
      }
    }
    // Only within the searched square's own circle is nothing nearer left unseen.
    if (least <= static_cast<float>(reach) * spacing_ || reach > columns_ + rows_) return best;
  }
}

vec2 Navigator::nearestWalkable(vec2 point) const {
  return walkable(point) ? point : centerOf(nearestSquare(point));
}

bool Navigator::clearLine(vec2 from, vec2 to) const {
  const int steps = 1 + static_cast<int>(glm::distance(from, to) * 3 / spacing_);
  for (int step = 1; step <= steps; ++step) {
    if (!walkable(glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps)))) return false;
  }
  return true;
}

void Navigator::search(int source, int goal) const {
  std::ranges::fill(cost_, INT_MAX);
  if (source < 0) return;
  const auto remaining = [&](int square) {
    return goal < 0 ? 0 : walkCost(square % columns_ - goal % columns_, square / columns_ - goal / columns_);
  };
  cost_[source] = 0;
  frontier_[0] = {remaining(source), source};
  int waiting = 1;
  while (waiting > 0) {
    std::pop_heap(frontier_.begin(), frontier_.begin() + waiting);
    const auto [estimate, square] = frontier_[--waiting];
    if (square == goal) return;
    if (estimate > cost_[square] + remaining(square)) continue;
    for (int dy = -1; dy <= 1; ++dy) {
      for (int dx = -1; dx <= 1; ++dx) {
        const int next = square + dy * columns_ + dx;
        if (open_[next] == 0 || open_[square + dx] == 0 || open_[next - dx] == 0) continue;
        const int cost = cost_[square] + walkCost(dx, dy);
        if (cost >= cost_[next]) continue;
        cost_[next] = cost;
        cameFrom_[next] = square;
        if (waiting == std::ssize(frontier_)) frontier_.emplace_back();
        frontier_[waiting++] = {cost + remaining(next), next};
        std::push_heap(frontier_.begin(), frontier_.begin() + waiting);
      }
    }
  }
}

Path Navigator::plan(vec2 from, vec2 to) const {
  Path path;
  const int start = nearestSquare(from);
  if (start < 0) return path;
  const vec2 end = nearestWalkable(to);
  vec2 corner = nearestWalkable(from);
  if (!clearLine(corner, end)) {
    // Searching backwards leaves a trail that reads forwards.
    const int goal = squareAt(end);
    search(goal, start);
    for (int square = start; square != goal; square = cameFrom_[square]) {
      if (clearLine(corner, centerOf(cameFrom_[square]))) continue;
      corner = centerOf(square);
      path.push(corner);
    }
  }
  path.push(end);
  return path;
}

std::vector<vec2> Navigator::cover(float gap) const {
  std::vector<vec2> points;
  for (int square = 0; square < columns_ * rows_; ++square) {
    if (open_[square] == 0) continue;
    const vec2 center = centerOf(square);
    const auto covers = [&](vec2 point) { return glm::distance(point, center) < gap; };
    if (std::none_of(points.rbegin(), points.rend(), covers)) points.push_back(center);
  }
  return points;
}

}  // namespace world
