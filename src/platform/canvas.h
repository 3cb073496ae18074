// The page's #canvas and its WebGL2 context. The context is made here rather than by SDL, which would
// take over the canvas's size.
#pragma once

#include <functional>

#include "core/math.h"
#include "core/result.h"
#include "core/tier.h"

namespace platform {

// `onChange` is told of each loss (true) and each restore (false), for the life of the page.
core::Status createContext(std::function<void(bool lost)> onChange);
core::DeviceHints deviceHints();
void setCanvasPixels(glm::ivec2 size);

// A real loss and restore, through WEBGL_lose_context. Each takes effect a little later.
core::Status loseContext();
void restoreContext();

}  // namespace platform
