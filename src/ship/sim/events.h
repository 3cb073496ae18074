// What happened in a tick, for the view to show and remark on.
#pragma once

#include "ship/sim/twists.h"

namespace ship {

enum class Happening : uint8_t {
  // With a fitting.
  Flushed,
  FlushFailed,
  Stroke,
  Slip,
  Snag,
  // One task of a two-part job is done: the dimple is found, or the mask is down.
  Advanced,
  KnockRang,
  KnockThudded,
  Shut,
  Tagged,
  Opened,
  // The player has opened the tank's valve.
  TankOpened,
  // Or tried to, in harbour.
  TankChained,
  HatFlushed,
  HatTurned,
  HatSlipped,
  HatCaught,

  // With a fitting and a fault.
  FaultStarted,
  Repaired,
  Taped,
  // These come just before the FaultStarted that they explain.
  TapeBurst,
  // Spray shorted it out, or froth from a full tank did.
  PumpTripped,
  ScaleCaughtClog,
  TrapDriedOut,
  // The knitter restarted a pump. No Repaired comes with it.
  WatchRestarted,
  // State::trophy is what came out. It follows the Repaired.
  TrophyFound,

  // With a sailor, and for all but GaveUp a fitting. A sailor felled by a bucket has none.
  Meddled,
  Skidded,
  GaveUp,
  Evicted,

  // With a twist.
  TwistWarned,
  TwistBegan,
  TwistEnded,

  // With nothing. For the inspector's, see State::inspector.
  RushBegan,
  TankHigh,
  TankFull,
  GasAlarm,
  BucketHit,
  InspectorNamedHead,
  InspectionPassed,
  InspectionFailed,
  KnitterFound,
  Decided,
  // Every two minutes. A lost shift restarts from the last one.
  Bell,
  // The state has just jumped back to that bell.
  Restarted,
};

struct Event {
  Happening what = Happening::Flushed;
  int fitting = kNone;
  int sailor = kNone;
  FaultKind fault = FaultKind::LooseValve;
  Twist twist = Twist::Chilli;
};

}  // namespace ship
