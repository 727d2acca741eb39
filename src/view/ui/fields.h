// The controls that hold a value. Each returns whether the user changed it in this frame.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "view/ui/widgets.h"

namespace wardsim {

constexpr float kFieldHeight = 38;

/// Cuts a row from the top of `area`, writes the line `id` on its left, and returns the place for a field.
Rect field_row(Ui& ui, Rect& area, std::string_view id, float caption_width = 200);

/// Dragged, or moved by the left and right arrows. `reading` is the value in words, shown on its right.
bool slider(Ui& ui, Rect rect, std::string_view id, float& value, Scale scale, std::string_view reading = {});

/// One of `options`: side by side if they fit, or else one at a time between two arrows. A trace names those
/// side by side "id.0" and so on.
bool choice(Ui& ui, const Rect& rect, std::string_view id, std::size_t& index,
            std::span<const std::string> options);

/// For an enumeration whose values are `names` in order, and whose words are the lines "id.name".
template <class Enum>
bool choice_of(Ui& ui, const Rect& rect, std::string_view id, Enum& value,
               std::span<const std::string_view> names) {
  std::vector<std::string> options;
  for (const std::string_view name : names) options.push_back(ui.text.of(id, name));
  auto index = static_cast<std::size_t>(value);
  const bool changed = choice(ui, rect, id, index, options);
  value = static_cast<Enum>(index);
  return changed;
}

/// A switch at the left of `rect`, and beside it `words`, or else "On" or "Off".
bool toggle(Ui& ui, Rect rect, std::string_view id, bool& on, std::string_view words = {});

struct TextFieldOptions {
  std::string_view hint;  ///< Shown while it is empty.
  std::size_t most_bytes = 120;
  bool preferred = false;  ///< It has the focus at first.
};

/// One line of UTF-8. While it has the focus, keys that type are not pressed; Enter and Escape still are.
bool text_field(Ui& ui, const Rect& rect, std::string_view id, std::string& text,
                const TextFieldOptions& options = {});

/// What a frame's keys do to a text and its caret, which is a byte's index.
void edit_text(const Input& input, std::string& text, std::size_t& caret, std::size_t most_bytes);

/// A row of tabs, of which `index` is open. Each is a control that shows the line "group.name".
bool tabs(Ui& ui, Rect row, std::string_view group, std::size_t& index,
          std::span<const std::string_view> names);

}  // namespace wardsim
