// Plain data to bytes and back, for a cache that only the same build reads.
//
// It takes strings, vectors, anything trivially copyable, and any struct that lists its members:
//   static auto fields(auto& self) { return std::tie(self.vertices, self.indices); }
#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>

namespace wardsim {

template <class T>
concept ListsFields = requires(T& value) { T::fields(value); };

template <class T>
concept PacksAsBytes = std::is_trivially_copyable_v<T> && !ListsFields<T>;

/// Appends to `bytes`.
template <class T>
void pack(const T& value, std::string& bytes) {
  if constexpr (ListsFields<T>) {
    std::apply([&](const auto&... field) { (pack(field, bytes), ...); }, T::fields(value));
  } else if constexpr (PacksAsBytes<T>) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else {
    using Item = typename T::value_type;
    pack(std::uint64_t{value.size()}, bytes);
    if constexpr (PacksAsBytes<Item>) {
      bytes.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof(Item));
    } else {
      for (const Item& item : value) pack(item, bytes);
    }
  }
}

/// Moves `count` bytes off the front of `bytes`. False if there are too few.
inline bool take_bytes(std::string_view& bytes, void* into, std::size_t count) {
  if (bytes.size() < count) return false;
  if (count > 0) std::memcpy(into, bytes.data(), count);
  bytes.remove_prefix(count);
  return true;
}

/// Consumes the front of `bytes`. False if they run out.
template <class T>
bool unpack(std::string_view& bytes, T& value) {
  if constexpr (ListsFields<T>) {
    return std::apply([&](auto&... field) { return (unpack(bytes, field) && ...); }, T::fields(value));
  } else if constexpr (PacksAsBytes<T>) {
    return take_bytes(bytes, &value, sizeof value);
  } else {
    using Item = typename T::value_type;
    std::uint64_t count = 0;
    if (!unpack(bytes, count) || count > bytes.size()) return false;
    if constexpr (requires { value.resize(count); }) value.resize(count);
    if constexpr (PacksAsBytes<Item>) {
      return take_bytes(bytes, value.data(), value.size() * sizeof(Item));
    } else {
      bool whole = true;
      for (Item& item : value) whole = whole && unpack(bytes, item);
      return whole;
    }
  }
}

}  // namespace wardsim
