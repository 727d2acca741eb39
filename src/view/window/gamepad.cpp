#include "view/window/gamepad.h"

#include <algorithm>
#include <array>
#include <utility>

#include <SDL.h>

namespace wardsim {
namespace {

constexpr float kDeadZone = 0.2f;
constexpr float kFirstRepeatS = 0.4f;
constexpr float kNextRepeatS = 0.1f;

struct ButtonMeaning {
  SDL_GameControllerButton sdl;
  PadButton button;
  std::optional<Key> in_menus;
};

constexpr std::array<ButtonMeaning, kPadButtonCount> kButtonMeanings{{
    {SDL_CONTROLLER_BUTTON_A, PadButton::A, Key::Enter},
    {SDL_CONTROLLER_BUTTON_B, PadButton::B, Key::Escape},
    {SDL_CONTROLLER_BUTTON_X, PadButton::X, Key::Backspace},
    {SDL_CONTROLLER_BUTTON_Y, PadButton::Y, Key::Tab},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::Up, Key::Up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::Down, Key::Down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::Left, Key::Left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::Right, Key::Right},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::LeftBumper, Key::PageUp},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::RightBumper, Key::PageDown},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, PadButton::LeftStick, {}},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, PadButton::RightStick, {}},
    {SDL_CONTROLLER_BUTTON_BACK, PadButton::Back, {}},
    {SDL_CONTROLLER_BUTTON_START, PadButton::Start, Key::Escape},
}};

/// Rises from nothing at the edge of the dead zone, so that a worn stick does not creep.
Vec2 past_dead_zone(Vec2 stick) {
  const float push = glm::length(stick);
  return push < kDeadZone ? Vec2(0) : stick / push * std::min((push - kDeadZone) / (1 - kDeadZone), 1.f);
}

/// A trigger lets go later than it takes hold, so that a trembling finger is one pull.
bool is_pulled(float value, bool was) { return value > (was ? 0.3f : 0.5f); }

bool take_button(const SDL_ControllerButtonEvent& event, Input& input) {
  const auto* meaning = std::ranges::find(kButtonMeanings, event.button, &ButtonMeaning::sdl);
  if (meaning == kButtonMeanings.end()) return false;
  input.pad.held[static_cast<std::size_t>(meaning->button)] = event.state == SDL_PRESSED;
  if (event.state != SDL_PRESSED) return false;
  input.device = InputDevice::Pad;
  input.pad.pressed = PadPress{meaning->button, input.pad.trigger_held};
  input.pressed = meaning->in_menus;
  input.repeated = false;
  return true;
}

std::optional<Key> arrow_held(const PadInput& pad) {
  for (const ButtonMeaning& meaning : kButtonMeanings)
    if (meaning.button >= PadButton::Up && meaning.button <= PadButton::Right &&
        pad.held[static_cast<std::size_t>(meaning.button)])
      return meaning.in_menus;
  const Vec2 stick = pad.left_stick;
  if (glm::length(stick) < 0.6f) return std::nullopt;
  if (std::abs(stick.x) > std::abs(stick.y)) return stick.x < 0 ? Key::Left : Key::Right;
  return stick.y < 0 ? Key::Up : Key::Down;
}

}  // namespace

struct Gamepad::Device {
  std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> handle;
};

Gamepad::Gamepad() : available_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {}

Gamepad::~Gamepad() {
  devices_.clear();
  if (available_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

bool Gamepad::take(const SDL_Event& event, Input& input) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
      if (SDL_GameController* opened = SDL_GameControllerOpen(event.cdevice.which))
        devices_.push_back(std::make_unique<Device>(Device{{opened, SDL_GameControllerClose}}));
      return false;
    case SDL_CONTROLLERDEVICEREMOVED:
      std::erase_if(devices_, [](const auto& device) {
        return SDL_GameControllerGetAttached(device->handle.get()) == SDL_FALSE;
      });
      // As when the window is left: whoever was playing with it can no longer.
      input.focus_lost |= std::exchange(input.device, InputDevice::Keyboard) == InputDevice::Pad;
      input.pad = {};
      left_ = right_ = Vec2(0);
      return false;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      return take_button(event.cbutton, input);
    case SDL_CONTROLLERAXISMOTION:
      return take_axis(event.caxis.axis, event.caxis.value / 32767.f, input);
    default:
      return false;
  }
}

bool Gamepad::take_axis(int axis, float value, Input& input) {
  if (std::abs(value) > 0.5f) input.device = InputDevice::Pad;
  if (axis == SDL_CONTROLLER_AXIS_LEFTX) left_.x = value;
  if (axis == SDL_CONTROLLER_AXIS_LEFTY) left_.y = value;
  if (axis == SDL_CONTROLLER_AXIS_RIGHTX) right_.x = value;
  if (axis == SDL_CONTROLLER_AXIS_RIGHTY) right_.y = value;
  if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT)
    input.pad.trigger_held = is_pulled(value, input.pad.trigger_held);
  if (axis != SDL_CONTROLLER_AXIS_TRIGGERRIGHT || is_pulled(value, clicking_) == clicking_) return false;
  clicking_ = !clicking_;
  input.button_down = clicking_;
  return true;
}

void Gamepad::settle(Input& input, float dt_s) {
  input.pad.connected = !devices_.empty();
  input.pad.left_stick = past_dead_zone(left_);
  input.pad.right_stick = past_dead_zone(right_);
  repeat_arrow(input, dt_s);
}

void Gamepad::repeat_arrow(Input& input, float dt_s) {
  const std::optional<Key> arrow = arrow_held(input.pad);
  const bool repeated = std::exchange(arrow_, arrow) == arrow;
  until_repeat_s_ -= dt_s;
  if (!arrow || (repeated && until_repeat_s_ > 0)) return;
  until_repeat_s_ = repeated ? kNextRepeatS : kFirstRepeatS;
  if (input.pressed || input.pad.pressed) return;
  input.device = InputDevice::Pad;
  input.pressed = arrow;
  input.repeated = repeated;
}

}  // namespace wardsim
