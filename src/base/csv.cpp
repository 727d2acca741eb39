#include "base/csv.h"

#include <cmath>

#include <fmt/core.h>

#include "base/text.h"

namespace wardsim {

bool looks_like_formula(std::string_view text) {
  const std::size_t start = text.find_first_not_of('\'');
  if (start == std::string_view::npos) return false;
  text.remove_prefix(start);
  return std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos && !parse_number(text);
}

std::string csv_text(std::string_view text) {
  std::string field = looks_like_formula(text) ? "'" : "";
  if (text.find_first_of(",;\"\t\r\n|#") == std::string_view::npos) return field.append(text);
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return '"' + field + '"';
}

std::string csv_number(double value, int decimals) {
  if (std::abs(value) < 1e15 && value == std::floor(value))
    return std::to_string(static_cast<long long>(value));
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text == "-0" ? "0" : text;
}

}  // namespace wardsim
