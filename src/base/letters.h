// Stepping through UTF-8 a letter at a time. Places are indexes of bytes.
#pragma once

#include <cstddef>
#include <string_view>

namespace wardsim {

constexpr bool continues_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80; }

constexpr std::size_t letter_before(std::string_view text, std::size_t at) {
  if (at > 0) --at;
  while (at > 0 && continues_letter(text[at])) --at;
  return at;
}

constexpr std::size_t letter_after(std::string_view text, std::size_t at) {
  if (at < text.size()) ++at;
  while (at < text.size() && continues_letter(text[at])) ++at;
  return at;
}

}  // namespace wardsim
