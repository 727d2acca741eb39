// Which keys and controller buttons do what on the ward.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "view/window/input.h"

namespace wardsim {

// As the settings file spells them, and the screen text after "key.", "keycap." and "pad.".
std::string_view name_of(InputAction action);
std::string_view name_of(Key key);
std::string_view name_of(PadButton button);

/// Escape, which always pauses, and the keys that work on every screen are not to be had.
bool can_bind(Key key);

struct Binding {
  std::array<std::optional<Key>, 2> keys;
  std::optional<PadPress> pad;

  bool operator==(const Binding&) const = default;
};

/// No key or button ever has two meanings.
class Bindings {
 public:
  /// The usual ones.
  Bindings();

  const Binding& operator[](InputAction action) const { return bindings_[static_cast<std::size_t>(action)]; }
  /// Puts `key`, or none, in one of the action's two slots. If another action had it, that one gets the key
  /// that it replaces, and is returned.
  std::optional<InputAction> bind(InputAction action, std::size_t slot, std::optional<Key> key);
  std::optional<InputAction> bind(InputAction action, std::optional<PadPress> press);

  /// Fills in the input's actions from its keys and buttons.
  void interpret(Input& input) const;

  bool operator==(const Bindings&) const = default;

 private:
  std::array<Binding, kInputActionCount> bindings_;
};

}  // namespace wardsim
