// The acts of an evening: the first minute, play, the ending and the newsletter. The set pieces move on when
// the player does their part, and give way if the player has other ideas.
#pragma once

#include "corner/sim/people/agent.h"

namespace corner {

void choose(Evening& evening, int choice);
// Moves somebody who has a part in the present act. False if they have none, and are left to the rules.
bool direct(const Agent& agent);
void tickStory(Evening& evening);

}  // namespace corner
