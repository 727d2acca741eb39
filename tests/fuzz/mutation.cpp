#include "mutation.h"

#include <array>
#include <cctype>

#include "base/text.h"

namespace wardsim {
namespace {

constexpr auto kAwkwardNumbers = std::to_array<std::string_view>(
    {"0",    "-0",   "1",     "-1",    "2",      "0.5",        "13",
     "60",   "100",  "360",   "1e-30", "0.0001", "1e4",        "1e9",
     "-1e9", "1e38", "1e308", "nan",   "inf",    "2147483648", "99999999999999999999",
     ""});
constexpr auto kAwkwardBytes =
    std::to_array<std::string_view>({",",        ";",      "\t",     "\n",     "\r",
                                     "\"",       "\"\"",   "'",      "#",      " ",
                                     ":",        "/",      "-",      ".",      "(",
                                     ")",        "<",      ">",      "&",      "[",
                                     "{",        "\\",     "\xFF",   "\xC3",   "\xEF\xBB\xBF",
                                     "\xFF\xFE", "\u00A0", "\u0301", "\u200B", std::string_view("\0", 1)});

struct Stretch {
  std::size_t start = 0;
  std::size_t size = 0;
};

bool is_in_number(char c) { return is_digit(c) || c == '.'; }
bool is_in_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '-' || c == '_'; }
bool is_in_value(char c) { return c != '"'; }
bool is_in_line(char c) { return c != '\n'; }

/// The run of such characters at a random place, or else the next one.
Stretch run_in(std::string_view text, bool (*belongs)(char), Random& random) {
  std::size_t start = random.below(text.size() + 1);
  while (start < text.size() && !belongs(text[start])) ++start;
  std::size_t end = start;
  while (start > 0 && belongs(text[start - 1])) --start;
  while (end < text.size() && belongs(text[end])) ++end;
  return {start, end - start};
}

void mutate_once(std::string& text, std::string_view other, Random& random) {
  const auto any = [&](const auto& choices) { return choices[random.below(choices.size())]; };
  const auto borrowed = [&](bool (*belongs)(char)) {
    const Stretch lent = run_in(other, belongs, random);
    return std::string(other.substr(lent.start, lent.size));
  };
  const auto replace = [&](bool (*belongs)(char), std::string_view with) {
    const Stretch old = run_in(text, belongs, random);
    text.replace(old.start, old.size, with);
  };
  const std::size_t at = random.below(text.size() + 1);
  const std::size_t kind = random.below(16);
  if (kind < 2) {
    const Stretch number = run_in(text, is_in_number, random);
    if (number.size > 0) text[number.start + number.size - 1] = any(std::string_view("0123456789"));
  } else if (kind < 6) {
    replace(is_in_number, any(kAwkwardNumbers));
  } else if (kind < 9) {
    const auto belongs = any(std::array{is_in_number, is_in_word, is_in_value, is_in_line});
    replace(belongs, borrowed(belongs));
  } else if (kind < 11) {
    replace(any(std::array{is_in_word, is_in_value, is_in_line, is_in_line}), "");
  } else if (kind < 13) {
    const std::string line = borrowed(is_in_line) + '\n';
    text.insert(run_in(text, is_in_line, random).start, line);
  } else if (kind < 15) {
    const std::string_view bytes = any(kAwkwardBytes);
    text.replace(at, random.below(2), bytes);
  } else {
    text.erase(at, random.chance(0.5) ? text.size() : random.below(20));
  }
}

}  // namespace

std::string mutated(std::string text, std::string_view other, Random& random) {
  for (std::size_t changes = random.chance(0.6) ? 1 : 2 + random.below(2); changes > 0; --changes)
    mutate_once(text, other, random);
  return text;
}

}  // namespace wardsim
