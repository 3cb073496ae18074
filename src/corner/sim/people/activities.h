// One tick of each activity, and what starts it. A file holds each group.
#pragma once

#include "corner/sim/people/agent.h"

namespace corner {

// routine.cpp
void followRoutine(const Agent& agent);
void sleep(const Agent& agent);
void investigate(const Agent& agent);
void batterDoor(const Agent& agent);
// The next stop of tonight's routine, at or after `stop`.
int stopTonight(const Agent& agent, int stop);

// senses.cpp
void perceive(const Agent& agent);
// Turns heads, and brings out the nosy.
void makeNoise(Evening& evening, vec2 where);
void hearChitter(Evening& evening, vec2 where);
void recoil(const Agent& agent);
void dryOff(const Agent& agent);
void flee(const Agent& agent);

// tidying.cpp
int findMess(const Agent& agent);
// Whether their errand is still about where they saw it, and there for the taking.
bool errandStands(const Agent& agent, float slack);
void fetch(const Agent& agent);
void stoop(const Agent& agent);
void pickUp(const Agent& agent);
void putAway(const Agent& agent);
void shove(const Agent& agent);

// chasing.cpp
void chase(const Agent& agent);
void balk(const Agent& agent);
void evict(const Agent& agent);

// summonses.cpp
// Radios and prizes call people without a watcher's help.
void callUnprompted(Evening& evening);
// Whether their summons is their own business, rather than something that merely happened on their turf.
bool handlesSummons(const Agent& agent);
void answer(const Agent& agent);
void inspect(const Agent& agent);

// duties.cpp
void haltTraffic(const Agent& agent);
void writeTicket(const Agent& agent);
void collect(const Agent& agent);
void deliver(const Agent& agent);
void raiseLift(const Agent& agent);

// arguments.cpp
constexpr float kOneMess = 3;
void startArguments(Evening& evening);
void argue(const Agent& agent);

// animals.cpp
void noticeAsAnimal(const Agent& agent);
void follow(const Agent& agent);
void admire(const Agent& agent);
void snap(const Agent& agent);

}  // namespace corner
