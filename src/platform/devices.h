// Keyboard and gamepads, through SDL. Pointers come from the page instead: SDL invents mouse events from
// touches, and sees nothing of the HUD's own buttons.
#pragma once

#include "core/fixed_vector.h"
#include "core/result.h"
#include "input/hands.h"

namespace platform {

// What a key or a gamepad asks of the page, rather than of a game.
enum class Shortcut : uint8_t { Pause, Panel, MenuPrevious, MenuNext, MenuAccept };
using Shortcuts = core::FixedVector<Shortcut, 8>;

// Before the canvas is sized: SDL sets a size of its own as it starts.
core::Status openDevices();
Shortcuts pollDevices(input::Hands& hands);
// For when the canvas loses focus, and so will not hear keys come up.
void releaseKeys();

}  // namespace platform
