// Watches the heap, so that a test can hold steady play to no allocations at all.
#pragma once

namespace app {

// Allocations are counted while one of these lives: around ticks and drawing, and not answers to scripts.
struct CountedFrame {
  CountedFrame();
  ~CountedFrame();
  CountedFrame(const CountedFrame&) = delete;
  CountedFrame& operator=(const CountedFrame&) = delete;
};

int frameAllocations();
// The most that has been in use, static data and stack included.
int heapBytesUsed();

}  // namespace app
