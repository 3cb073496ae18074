// What a person or an animal can be doing, and which of two things wins.
#pragma once

#include <cstdint>

namespace corner {

// In rising order of priority, a group to a `Priority`.
enum class Activity : uint8_t {
  Routine,
  Sleep,
  Puzzled,

  Follow,  // An animal, after the prop that it loves.
  Admire,  // It has got there: cranes peck, and the alligator gazes.
  Fetch,
  Stoop,
  PutAway,  // Carrying something home, to the garage or to a line.
  Shove,    // Throwing it over the line.
  Park,     // Taking their vehicle home.
  Investigate,

  Alert,
  Chase,
  Balk,  // Stopped dead at the line.

  Answer,
  Wait,  // Looking at what they were called to.
  Halt,
  Ticket,
  Collect,  // Going for what they were called to, and lifting it.
  Deliver,
  Raise,  // Working the bucket.

  Argue,
  Evict,
  LockedOut,
  Claim,  // "MY pole."

  Startled,
  Soaked,
  Flee,
  Snap,  // The alligator, woken.
};
constexpr int kActivities = static_cast<int>(Activity::Snap) + 1;

enum class Priority : uint8_t { Routine, Tidy, Chase, Summons, Committed, Reaction };

constexpr Priority priorityOf(Activity activity) {
  if (activity >= Activity::Startled) return Priority::Reaction;
  if (activity >= Activity::Argue) return Priority::Committed;
  if (activity >= Activity::Answer) return Priority::Summons;
  if (activity >= Activity::Alert) return Priority::Chase;
  return activity >= Activity::Follow ? Priority::Tidy : Priority::Routine;
}

}  // namespace corner
