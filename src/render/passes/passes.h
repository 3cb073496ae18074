// The passes, one file each, and the few things that one lends another.
#pragma once

#include "render/job.h"

namespace render {

void drawShadowMaps(Job& job);
void clearScene(Job& job);
void drawActors(Job& job);
void drawWorld(Job& job);
void drawUnculled(Job& job);
void drawSky(Job& job);
void drawCones(Job& job);
void drawParticles(Job& job);
void resolveScene(Job& job);
void drawBloom(Job& job);
void finishPicture(Job& job);

constexpr gpu::State kOpaque{.depth = gpu::State::Depth::TestAndWrite, .cullBackFaces = true};
constexpr gpu::State kTranslucent{.depth = gpu::State::Depth::Test, .blend = gpu::State::Blend::Over};

vec4 sceneryShadowArea(const Job& job);
vec4 actorShadowArea(const Job& job);
void drawBatch(const Job& job, const Poses::Batch& batch, Shader shader);
void drawCells(Job& job, std::span<const visibility::SceneryDraw> draws);
void drawBatches(Job& job, bool seen);
void drawBlobs(Job& job);

}  // namespace render
