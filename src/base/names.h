// From a name back to its value, for the enumerations that have an array of names.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace wardsim {

/// `names` lists the values in order. The name must be spelt exactly.
template <class Enum = std::size_t>
constexpr std::optional<Enum> value_named(std::span<const std::string_view> names, std::string_view name) {
  for (std::size_t i = 0; i < names.size(); ++i)
    if (names[i] == name) return static_cast<Enum>(i);
  return std::nullopt;
}

}  // namespace wardsim
