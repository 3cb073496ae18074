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

// Saving and changing chapter happen within a frame, and are not steady play.
class Uncounted {
 public:
  Uncounted();
  ~Uncounted();
  Uncounted(const Uncounted&) = delete;
  Uncounted& operator=(const Uncounted&) = delete;

 private:
  bool wasCounting_;
};

int frameAllocations();
// The most that has been in use, static data and stack included.
int heapBytesUsed();

}  // namespace app
