#include "base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <memory>

#include <fmt/core.h>
#include <utf8proc.h>

#include "base/letters.h"

namespace wardsim {
namespace {

constexpr std::array<std::string_view, 5> kWideBlanks = {"\u00A0", "\u200B", "\u202F", "\u3000", "\uFEFF"};

bool is_blank(char c) { return static_cast<unsigned char>(c) <= ' '; }
bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

std::string unicode_mapped(std::string_view text, int options) {
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &mapped,
                   static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | options));  // NOLINT(*EnumCast*): flags
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, &std::free);
  return size < 0 ? std::string(text) : std::string(mapped, mapped + size);
}

std::optional<double> plain_number(std::string_view text) {
  double value = 0;
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  return error == std::errc() && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// Whether `mark` stands after one to three digits, and then before every three.
bool groups_thousands(std::string_view whole, char mark) {
  if (whole.starts_with('-')) whole.remove_prefix(1);
  if (whole.size() < 5 || whole.size() % 4 == 0 || whole.front() == '0') return false;
  for (std::size_t i = 0; i < whole.size(); ++i)
    if ((whole.size() - i) % 4 == 0 ? whole[i] != mark : !is_digit(whole[i])) return false;
  return true;
}

std::optional<double> localised_number(std::string text, char group_mark) {
  if (text.starts_with('+')) text.erase(0, 1);
  if (text.starts_with("\u2212")) text.replace(0, 3, "-");
  std::size_t point = text.find_last_of(".,");
  if (point != std::string::npos) {
    const char mark = text[point];
    if ((mark == group_mark || text.find(mark) != point) && groups_thousands(text, mark))
      point = std::string::npos;
  }
  std::string whole = text.substr(0, point);
  for (const char mark : {',', '.', ' ', '\''})
    if (groups_thousands(whole, mark)) std::erase(whole, mark);
  if (point == std::string::npos) return whole.find('.') == point ? plain_number(whole) : std::nullopt;
  return plain_number(whole + '.' + text.substr(point + 1));
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  for (;;) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    if (text.empty() || (is_ascii(text.front()) && is_ascii(text.back()))) return text;
    const std::size_t size = text.size();
    for (const std::string_view blank : kWideBlanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
    if (text.size() == size) return text;
  }
}

std::string folded(std::string_view text) {
  constexpr int kFolding = UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  const std::string wide = std::ranges::all_of(text, is_ascii) ? "" : unicode_mapped(text, kFolding);
  std::string result;
  for (const char c : trimmed(wide.empty() ? text : wide)) {
    if (!is_blank(c))
      result += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    else if (!result.ends_with(' '))
      result += ' ';
  }
  return result;
}

std::string unaccented(std::string_view text) {
  return std::ranges::all_of(text, is_ascii) ? folded(text)
                                             : unicode_mapped(folded(text), UTF8PROC_STRIPMARK);
}

std::string keyword(std::string_view text) {
  std::string word = folded(text);
  std::erase_if(word, [](char c) { return is_ascii(c) && !is_digit(c) && (c < 'a' || c > 'z'); });
  return word;
}

std::string_view bare_id(std::string_view text) {
  if (!text.ends_with(".0") && !text.ends_with(",0")) return text;
  const std::string_view whole = text.substr(0, text.size() - 2);
  return !whole.empty() && std::ranges::all_of(whole, is_digit) ? whole : text;
}

bool is_listed(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    const std::size_t size = std::min(list.find(' '), list.size());
    if (list.substr(0, size) == word) return true;
    list.remove_prefix(std::min(size + 1, list.size()));
  }
  return false;
}

std::optional<double> parse_number(std::string_view text, char group_mark) {
  if (group_mark != '.')
    if (const std::optional<double> value = plain_number(text)) return value;
  return localised_number(folded(text), group_mark);
}

std::optional<bool> parse_flag(std::string_view text) {
  const std::string word = keyword(text);
  const std::optional<double> number = parse_number(text);
  if (number == 1.0 || is_listed(word, "yes y true t")) return true;
  if (number == 0.0 || is_listed(word, "no n false f")) return false;
  return std::nullopt;
}

std::string one_line(std::string_view text) {
  std::string shown(text);
  std::ranges::replace_if(shown, is_blank, ' ');
  return shown;
}

std::string cited(std::string_view text) {
  std::size_t size = std::min<std::size_t>(text.size(), 40);
  while (size > 0 && size < text.size() && continues_letter(text[size])) --size;
  return '"' + one_line(text.substr(0, size)) + (size < text.size() ? "...\"" : "\"");
}

std::string percent_encoded(std::string_view text, std::string_view kept) {
  std::string encoded;
  for (const char c : text) {
    const bool is_plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) ||
                          kept.find(c) != std::string_view::npos;
    encoded += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return encoded;
}

}  // namespace wardsim
