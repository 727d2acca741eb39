#include "view/ui/key_names.h"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

namespace wardsim {
namespace {

std::string capitals_or_line(const ScreenText& text, std::string_view group, std::string_view name) {
  if (text.has(fmt::format("{}.{}", group, name))) return text.of(group, name);
  std::string capitals(name);
  std::ranges::transform(capitals, capitals.begin(), [](unsigned char c) { return std::toupper(c); });
  return capitals;
}

std::string name_on_device(const ScreenText& text, InputAction action, const Binding& binding,
                           InputDevice device) {
  if (device == InputDevice::Pad) {
    if (binding.pad) return keycap_name(text, *binding.pad);
    if (action <= InputAction::StepRight) return text("pad.left-stick");
    if (action <= InputAction::LookDown) return text("pad.right-stick");
  }
  if (action == InputAction::Pause) return keycap_name(text, Key::Escape);
  const std::optional<Key> key = binding.keys[0] ? binding.keys[0] : binding.keys[1];
  return key ? keycap_name(text, *key) : text("keycap.none");
}

}  // namespace

std::string keycap_name(const ScreenText& text, Key key) {
  return capitals_or_line(text, "keycap", name_of(key));
}

std::string keycap_name(const ScreenText& text, PadPress press) {
  const std::string name = capitals_or_line(text, "pad", name_of(press.button));
  return press.with_trigger ? text("pad.with-trigger", {{"button", name}}) : name;
}

void name_keys(ScreenText& text, const Bindings& bindings, InputDevice device) {
  for (std::size_t i = 0; i < kInputActionCount; ++i) {
    const auto action = static_cast<InputAction>(i);
    text.set(fmt::format("key.{}", name_of(action)), name_on_device(text, action, bindings[action], device));
    const std::optional<Key> other =
        device == InputDevice::Keyboard ? bindings[action].keys[1] : std::nullopt;
    text.set(fmt::format("key.{}.other", name_of(action)), other ? keycap_name(text, *other) : "");
  }
  text.set("key.look", text(device == InputDevice::Pad ? "pad.right-stick" : "keycap.mouse"));
}

}  // namespace wardsim
