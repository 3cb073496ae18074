#include "app/heap.h"

#include <emscripten/heap.h>

#include <cstdlib>

namespace {

bool counting = false;
int allocations = 0;

}  // namespace

void* operator new(size_t size) {
  if (counting) ++allocations;
  return std::malloc(size);  // The heap is fixed, and Emscripten aborts with a message when it runs out.
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }

namespace app {

CountedFrame::CountedFrame() { counting = true; }
CountedFrame::~CountedFrame() { counting = false; }

Uncounted::Uncounted() : wasCounting_(counting) { counting = false; }
Uncounted::~Uncounted() { counting = wasCounting_; }

int frameAllocations() { return allocations; }
int heapBytesUsed() { return static_cast<int>(*emscripten_get_sbrk_ptr()); }

}  // namespace app
