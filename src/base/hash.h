// A hash that is the same on every machine and in every release, for seeds and cache keys.
#pragma once

#include <cstdint>
#include <string_view>

namespace wardsim {

/// 64-bit FNV-1a. Pass an earlier result as `state` to hash several pieces.
constexpr std::uint64_t stable_hash(std::string_view bytes, std::uint64_t state = 0xcbf29ce484222325) {
  for (const char byte : bytes) state = (state ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return state;
}

}  // namespace wardsim
