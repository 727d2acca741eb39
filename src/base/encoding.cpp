#include "base/encoding.h"

#include <array>
#include <cerrno>
#include <optional>
#include <string_view>

#include <iconv.h>
#include <utf8proc.h>

namespace wardsim {
namespace {

enum class BadBytes { Fail, Replace };

std::optional<std::string> decode(std::string& bytes, const char* encoding, BadBytes bad_bytes) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  std::string text;
  std::string block(1 << 16, '\0');
  char* in = bytes.data();
  std::size_t in_left = bytes.size();
  while (in_left > 0) {
    char* out = block.data();
    std::size_t out_left = block.size();
    const bool stopped = iconv(converter, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1);
    const int error = stopped ? errno : E2BIG;
    text.append(block.data(), out);
    if (error == E2BIG) continue;
    if (error == EILSEQ && bad_bytes == BadBytes::Fail) break;
    // EINVAL is a file that ends in the middle of a character.
    const std::size_t skipped = error == EILSEQ ? 1 : in_left;
    text += "\uFFFD";
    in += skipped;
    in_left -= skipped;
  }
  iconv_close(converter);
  return in_left == 0 ? std::optional(std::move(text)) : std::nullopt;
}

const char* likely_encoding(std::string_view bytes) {
  if (bytes.size() < 2) return "UTF-8";
  if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return "UTF-16BE";
  return "UTF-8";
}

void unify_line_endings(std::string& text) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
}

}  // namespace

std::string to_utf8(std::string bytes) {
  std::optional<std::string> text = decode(bytes, likely_encoding(bytes), BadBytes::Fail);
  if (!text) text = decode(bytes, "WINDOWS-1252", BadBytes::Replace);
  if (text->starts_with("\uFEFF")) text->erase(0, 3);
  unify_line_endings(*text);
  return std::move(*text);
}

std::vector<int> code_points_of(std::string_view utf8) {
  std::vector<int> codes;
  while (!utf8.empty()) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), std::ssize(utf8), &code);
    codes.push_back(size > 0 ? code : 0xFFFD);
    utf8.remove_prefix(size > 0 ? size : 1);
  }
  return codes;
}

std::string utf8_of(char32_t code) {
  const auto point = static_cast<utf8proc_int32_t>(code);
  if (!utf8proc_codepoint_valid(point)) return "?";
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.data(), bytes.data() + utf8proc_encode_char(point, bytes.data())};
}

}  // namespace wardsim
