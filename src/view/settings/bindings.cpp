#include "view/settings/bindings.h"

#include <algorithm>
#include <utility>

namespace wardsim {
namespace {

struct UsualBinding {
  std::string_view name;
  Binding binding;
};

/// In the order of InputAction. The sticks walk and look.
constexpr std::array<UsualBinding, kInputActionCount> kUsualBindings{{
    {"forward", {{Key::Up, Key::W}}},
    {"backward", {{Key::Down, Key::S}}},
    {"step-left", {{Key::A}}},
    {"step-right", {{Key::D}}},
    {"turn-left", {{Key::Left}}},
    {"turn-right", {{Key::Right}}},
    {"look-up", {{Key::PageUp}}},
    {"look-down", {{Key::PageDown}}},
    {"hurry", {{Key::Shift}, PadPress{PadButton::LeftStick}}},
    {"follow", {{Key::F}, PadPress{PadButton::RightBumper}}},
    {"map", {{Key::M}, PadPress{PadButton::Back}}},
    {"pointer", {{Key::Tab}, PadPress{PadButton::RightStick}}},
    {"pause", {{Key::P}, PadPress{PadButton::Start}}},
    {"hint", {{Key::H}, PadPress{PadButton::Up, true}}},
    {"slow-motion", {{Key::Z}, PadPress{PadButton::LeftBumper, true}}},
    {"flag", {{Key::Space}, PadPress{PadButton::A, true}}},
    {"previous-worker", {{Key::Q}, PadPress{PadButton::Left, true}}},
    {"next-worker", {{Key::E}, PadPress{PadButton::Right, true}}},
    {"role", {{Key::J}, PadPress{PadButton::X, true}}},
    {"moment-1", {{Key::Digit1}, PadPress{PadButton::Up}}},
    {"moment-2", {{Key::Digit2}, PadPress{PadButton::Right}}},
    {"moment-3", {{Key::Digit3}, PadPress{PadButton::Down}}},
    {"moment-4", {{Key::Digit4}, PadPress{PadButton::Left}}},
    {"moment-5", {{Key::Digit5}, PadPress{PadButton::LeftBumper}}},
    {"rub", {{Key::R}, PadPress{PadButton::X}}},
    {"wash", {{Key::T}, PadPress{PadButton::Y}}},
    {"missed", {{Key::N}, PadPress{PadButton::B}}},
    {"gloves", {{Key::G}, PadPress{PadButton::Y, true}}},
    {"submit", {{Key::Enter}, PadPress{PadButton::A}}},
    {"undo", {{Key::Backspace}, PadPress{PadButton::B, true}}},
    {"entries", {{Key::L}, PadPress{PadButton::Down, true}}},
}};

// clang-format off
constexpr std::array<std::string_view, kKeyCount> kKeyNames{
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u",
    "v", "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "comma", "period", "slash", "semicolon", "minus", "equals",
    "left", "right", "up", "down", "page-up", "page-down", "home", "end", "insert", "delete",
    "enter", "escape", "space", "tab", "backspace", "shift", "ctrl", "alt",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12"};

constexpr std::array<std::string_view, kPadButtonCount> kPadButtonNames{
    "a", "b", "x", "y", "up", "down", "left", "right", "lb", "rb", "ls", "rs", "back", "start"};
// clang-format on

}  // namespace

std::string_view name_of(InputAction action) { return kUsualBindings[static_cast<std::size_t>(action)].name; }
std::string_view name_of(Key key) { return kKeyNames[static_cast<std::size_t>(key)]; }
std::string_view name_of(PadButton button) { return kPadButtonNames[static_cast<std::size_t>(button)]; }

bool can_bind(Key key) { return key != Key::Escape && key != Key::F3 && key != Key::F4 && key != Key::F11; }

Bindings::Bindings() { std::ranges::transform(kUsualBindings, bindings_.begin(), &UsualBinding::binding); }

std::optional<InputAction> Bindings::bind(InputAction action, std::size_t slot, std::optional<Key> key) {
  std::optional<Key>& place = bindings_[static_cast<std::size_t>(action)].keys.at(slot);
  for (std::size_t i = 0; key && i < kInputActionCount; ++i)
    for (std::optional<Key>& other : bindings_[i].keys) {
      if (other != key) continue;
      std::swap(other, place);
      return static_cast<InputAction>(i) == action ? std::nullopt
                                                   : std::optional(static_cast<InputAction>(i));
    }
  place = key;
  return std::nullopt;
}

std::optional<InputAction> Bindings::bind(InputAction action, std::optional<PadPress> press) {
  std::optional<PadPress>& place = bindings_[static_cast<std::size_t>(action)].pad;
  auto* other =
      press && press != place ? std::ranges::find(bindings_, press, &Binding::pad) : bindings_.end();
  if (other == bindings_.end()) {
    place = press;
    return std::nullopt;
  }
  std::swap(other->pad, place);
  return static_cast<InputAction>(other - bindings_.begin());
}

void Bindings::interpret(Input& input) const {
  const std::optional<Key> struck = input.device == InputDevice::Keyboard ? input.pressed : std::nullopt;
  input.actions_held.reset();
  input.action = struck == Key::Escape ? std::optional(InputAction::Pause) : std::nullopt;
  for (std::size_t i = 0; i < kInputActionCount; ++i) {
    const auto& [keys, pad] = bindings_[i];
    for (const std::optional<Key>& key : keys) {
      if (key && input.holds(*key)) input.actions_held.set(i);
      if (key && key == struck) input.action = static_cast<InputAction>(i);
    }
    if (!pad) continue;
    if (input.pad.held[static_cast<std::size_t>(pad->button)] && pad->with_trigger == input.pad.trigger_held)
      input.actions_held.set(i);
    if (pad == input.pad.pressed) input.action = static_cast<InputAction>(i);
  }
}

}  // namespace wardsim
