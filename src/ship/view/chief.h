// Chief: at his post with his coffee, remarking on all that happens. He changes nothing in the rules.
#pragma once

#include "ship/view/show.h"

namespace ship {

// When he throws the wrench, and when it lands in the player's glove.
constexpr int kTossAt = core::ticks(1.3F);
constexpr int kCatchAt = core::ticks(2.1F);

class Chief {
 public:
  void settle(const Moment& now);
  void tick(const Moment& now, vec2 viewer);
  void describe(const Moment& now, scene::Frame& frame) const;
  // Empty between remarks.
  [[nodiscard]] std::string_view speech() const { return speakingFor_ > 0 ? line_ : ""; }

 private:
  // A remark that can wait does not interrupt another.
  void remark(const Moment& now, Topic topic, bool urgent);
  void listen(const Moment& now, const Event& event);

  figure::Person person_;
  std::array<size_t, kTopicNames.size()> linesSaid_{};
  std::string_view line_;
  int speakingFor_ = 0;
  int sprayedFor_ = 0;
  // How much of his coffee is flush water.
  float dilution_ = 0;
};

}  // namespace ship
