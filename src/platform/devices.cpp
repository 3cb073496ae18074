#include "platform/devices.h"

#include <SDL.h>
#include <emscripten/html5.h>

#include <span>

namespace platform {
namespace {

using input::Button;

constexpr float kStickDeadZone = 0.18F;

template <typename Action>
struct Binding {
  int code;
  Action action;
};

// By position, so that WASD keeps its shape on every keyboard layout.
constexpr auto kKeyButtons = std::to_array<Binding<Button>>({
    {SDL_SCANCODE_SPACE, Button::Primary},
    {SDL_SCANCODE_E, Button::Primary},
    {SDL_SCANCODE_RETURN, Button::Primary},
    {SDL_SCANCODE_Q, Button::Secondary},
    {SDL_SCANCODE_F, Button::Secondary},
    {SDL_SCANCODE_BACKSPACE, Button::Back},
    {SDL_SCANCODE_X, Button::Back},
    {SDL_SCANCODE_T, Button::Third},
});
constexpr auto kKeyShortcuts = std::to_array<Binding<Shortcut>>({
    {SDL_SCANCODE_ESCAPE, Shortcut::Pause},
    {SDL_SCANCODE_P, Shortcut::Pause},
    {SDL_SCANCODE_GRAVE, Shortcut::Panel},
});
constexpr auto kPadButtons = std::to_array<Binding<Button>>({
    {SDL_CONTROLLER_BUTTON_A, Button::Primary},
    {SDL_CONTROLLER_BUTTON_X, Button::Secondary},
    {SDL_CONTROLLER_BUTTON_B, Button::Back},
    {SDL_CONTROLLER_BUTTON_Y, Button::Third},
});
constexpr auto kPadShortcuts = std::to_array<Binding<Shortcut>>({
    {SDL_CONTROLLER_BUTTON_START, Shortcut::Pause},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Shortcut::MenuPrevious},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Shortcut::MenuPrevious},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Shortcut::MenuNext},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Shortcut::MenuNext},
    {SDL_CONTROLLER_BUTTON_A, Shortcut::MenuAccept},
});

void dispatch(int code, bool down, std::span<const Binding<Button>> buttons,
              std::span<const Binding<Shortcut>> keys, input::Hands& hands, Shortcuts& shortcuts) {
  for (const auto& binding : buttons) {
    if (binding.code == code) hands.button(binding.action, down);
  }
  for (const auto& binding : keys) {
    if (binding.code == code && down) shortcuts.push(binding.action);
  }
}

vec2 keyAxes(SDL_Scancode right, SDL_Scancode left, SDL_Scancode up, SDL_Scancode down) {
  const Uint8* held = SDL_GetKeyboardState(nullptr);
  return {held[right] - held[left], held[up] - held[down]};
}

vec2 padAxes(SDL_GameControllerAxis across, SDL_GameControllerAxis down) {
  vec2 sum(0);
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    SDL_GameController* pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    if (pad == nullptr) continue;
    const vec2 tilt(SDL_GameControllerGetAxis(pad, across), -SDL_GameControllerGetAxis(pad, down));
    sum += input::pastDeadZone(tilt / 32767.0F, kStickDeadZone);
  }
  return sum;
}

}  // namespace

core::Status openDevices() {
  // Otherwise SDL swallows Tab and the arrows across the whole page, menus included.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_CreateWindow("Trouble Call", 0, 0, 1, 1, 0) == nullptr) {
    return core::Error{std::string("The keyboard could not be set up: ") + SDL_GetError()};
  }
  // A page on plain HTTP may have no gamepads at all, and plays on without them.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
  SDL_StopTextInput();
  // SDL tries to cancel this event, which cannot be done, and the browser logs an error each time.
  emscripten_set_touchcancel_callback("#canvas", nullptr, false, nullptr);
  for (const Uint32 unused : {SDL_MOUSEMOTION, SDL_FINGERMOTION}) SDL_EventState(unused, SDL_IGNORE);
  return core::Done{};
}

Shortcuts pollDevices(input::Hands& hands) {
  Shortcuts shortcuts;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    const bool down = event.type == SDL_KEYDOWN || event.type == SDL_CONTROLLERBUTTONDOWN;
    if ((event.type == SDL_KEYDOWN && event.key.repeat == 0) || event.type == SDL_KEYUP) {
      if (down) hands.useDevice(input::Device::Keyboard);
      dispatch(event.key.keysym.scancode, down, kKeyButtons, kKeyShortcuts, hands, shortcuts);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
      hands.useDevice(input::Device::Gamepad);
      dispatch(event.cbutton.button, down, kPadButtons, kPadShortcuts, hands, shortcuts);
    } else if (event.type == SDL_CONTROLLERDEVICEADDED) {
      SDL_GameControllerOpen(event.cdevice.which);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    }
  }
  const vec2 move = padAxes(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
  const vec2 turn = padAxes(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
  if (move != vec2(0) || turn != vec2(0)) hands.useDevice(input::Device::Gamepad);
  hands.setSticks(move + keyAxes(SDL_SCANCODE_D, SDL_SCANCODE_A, SDL_SCANCODE_W, SDL_SCANCODE_S),
                  turn + keyAxes(SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN));
  return shortcuts;
}

void releaseKeys() { SDL_ResetKeyboard(); }

}  // namespace platform
