#include "ship/view/route.h"

namespace ship {

float Route::length() const {
  float total = 0;
  for (size_t index = 1; index < corners.size(); ++index)
    total += glm::distance(corners[index - 1], corners[index]);
  return total;
}

vec3 Route::at(float distance) const {
  for (size_t index = 1; index < corners.size(); ++index) {
    const float piece = glm::distance(corners[index - 1], corners[index]);
    if (distance < piece)
      return glm::mix(corners[index - 1], corners[index], glm::max(distance, 0.0F) / glm::max(piece, 1e-3F));
    distance -= piece;
  }
  return corners.back();
}

vec3 Route::directionAt(float distance) const {
  return core::normalizedOr(at(distance + 0.12F) - at(distance - 0.12F), core::kUp);
}

float Route::distanceTo(vec3 point) const {
  float best = 0;
  float least = 1e9F;
  float travelled = 0;
  for (size_t index = 1; index < corners.size(); ++index) {
    const vec3 from = corners[index - 1];
    const float piece = glm::distance(from, corners[index]);
    const vec3 way = core::normalizedOr(corners[index] - from, core::kUp);
    const float along = glm::clamp(glm::dot(point - from, way), 0.0F, piece);
    if (const float miss = glm::distance(from + way * along, point); miss < least) {
      least = miss;
      best = travelled + along;
    }
    travelled += piece;
  }
  return best;
}

Crossing::Crossing(const Route& first, vec3 from, const Route& second, vec3 to)
    : first_(&first),
      second_(&second),
      start_(first.distanceTo(from)),
      leaves_(first.length()),
      end_(second.distanceTo(to)),
      joins_(second.length()) {
  const auto consider = [&](vec3 junction) {
    Crossing other = *this;
    other.leaves_ = first.distanceTo(junction);
    other.joins_ = second.distanceTo(junction);
    const bool shared = glm::distance(first.at(other.leaves_), second.at(other.joins_)) < 0.05F;
    if (shared && other.length() < length()) *this = other;
  };
  consider(to);
  for (const vec3 corner : first.corners) consider(corner);
  for (const vec3 corner : second.corners) consider(corner);
}

vec3 Crossing::at(float distance) const {
  const float beyond = distance - std::abs(leaves_ - start_);
  return beyond < 0 ? first_->at(core::approach(start_, leaves_, glm::max(distance, 0.0F)))
                    : second_->at(core::approach(joins_, end_, beyond));
}

}  // namespace ship
