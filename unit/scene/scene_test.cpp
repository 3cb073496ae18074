#include <catch2/catch_test_macros.hpp>
#include <map>
#include <memory>

#include "scene/hud.h"
#include "scene/particles.h"

TEST_CASE("A ray through a point's place on the screen leads back to it", "[scene]") {
  core::Random random(21);
  for (int trial = 0; trial < 300; ++trial) {
    scene::Camera camera{random.spread() * 20.0F, vec3(0), 1.2F, 0.46F};
    // Straight down, too, where "up" is no help.
    if (trial == 0) camera.eye = {0, 5, 0};
    const vec3 point = random.spread() * 0.4F * glm::length(camera.eye);
    const vec2 place = camera.project(point).value_or(vec2(9));
    REQUIRE(glm::distance(camera.rayThrough(place), glm::normalize(point - camera.eye)) < 1e-3F);
    REQUIRE_FALSE(camera.project(camera.eye * 2.0F));
  }
}

TEST_CASE("A particle's fade is finite on both sides of its life", "[scene]") {
  for (const float t : {-1.0F, 0.0F, 1.0F, 1.0001F, 50.0F}) CHECK(scene::particleFade(t) == 0);
  CHECK(std::abs(scene::particleFade(0.5F) - 0.5548F) < 1e-3F);
  CHECK(std::abs(scene::particleFade(0.02F) - 0.4325F) < 1e-3F);
}

TEST_CASE("Particles come at their rate, die on time, and are always finite", "[scene]") {
  const scene::Stage stage;
  const auto frame = std::make_unique<scene::Frame>();
  scene::Particles particles(4);
  int emitted = 0;
  for (int tick = 0; tick < 1200; ++tick) {
    for (int due = particles.due(95); due > 0; --due, ++emitted) {
      const float life = particles.random().between(0.3F, 0.5F);
      particles.emit({.velocity = particles.random().spread(), .life = life, .trail = 0.02F});
    }
    particles.tick();
    frame->reset(stage, {}, tick, particles.random().unit());
    particles.describe(*frame, "spray", 1);
    REQUIRE(frame->sprites.size() <= 60);
    for (const scene::Sprite& sprite : frame->sprites) {
      const float sum = sprite.opacity + glm::length(sprite.center + sprite.across + sprite.along);
      if (!std::isfinite(sum)) FAIL("a sprite is not finite at tick " << tick);
    }
  }
  CHECK(std::abs(emitted - 1900) < 60);
}

TEST_CASE("The HUD sends only what changed, and empties what was left out", "[scene]") {
  const auto hud = std::make_unique<scene::Hud>();
  using Sent = std::map<std::string, std::string>;
  const auto flush = [&] {
    Sent sent;
    hud->flush([&](const char* name, const char* value) { sent[name] = value; });
    return sent;
  };
  hud->text("clock", "1:58");
  hud->number(hud->indexed("queue", 2), 0.25004F);
  hud->flag("alarm", true);
  CHECK(flush() == Sent{{"clock", "1:58"}, {"queue2", "0.25"}, {"alarm", "1"}});
  hud->text("clock", "1:58");
  hud->number("queue2", -0.0F);
  hud->flag("alarm", false);
  CHECK(flush() == Sent{{"queue2", "0"}, {"alarm", ""}});
}
