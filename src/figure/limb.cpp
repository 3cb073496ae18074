#include "figure/limb.h"

#include "core/transform.h"

namespace figure {

Limb reach(vec3 root, vec3 goal, float length, vec3 bend) {
  const vec3 span = core::limited(goal - root, length);
  const float slack = std::sqrt(glm::max(length * length - glm::dot(span, span), 0.0F)) / 2;
  const vec3 outward = core::squareTo(core::normalizedOr(span, -core::kUp), bend);
  return {root + span * 0.5F + outward * slack, root + span};
}

void Foot::snap(vec3 ground) {
  position_ = before_ = ground;
  swinging_ = false;
}

void Foot::tick(vec3 home, float cycle, float swingShare, vec3 lead, float lift) {
  before_ = position_;
  const bool swinging = cycle < swingShare;
  if (swinging && !swinging_) tookOffFrom_ = position_;
  if (swinging) {
    const float share = cycle / swingShare;
    position_ = glm::mix(tookOffFrom_, home + lead, glm::smoothstep(0.0F, 1.0F, share));
    position_.y += lift * core::sin(share * core::kPi);
  } else if (swinging_) {
    position_ = home + lead;
  }
  swinging_ = swinging;
}

}  // namespace figure
