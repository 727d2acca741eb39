#include "model/planning/s_expression.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.h"

namespace wardsim::planning {
namespace {

constexpr std::size_t kDeepestList = 100;
constexpr std::string_view kBreaks{" \t\r\n\f\v();\0", 10};

}  // namespace

void SExpression::refuse(std::string message) const { throw Refusal({*file, line, std::move(message)}); }

const std::string& SExpression::name() const {
  if (is_list()) refuse("a name is needed here, not a list");
  return word;
}

std::string_view SExpression::head() const {
  if (!is_list()) refuse(fmt::format("a list in brackets is needed here, not {}", cited(word)));
  return items.empty() ? std::string_view() : items.front().name();
}

std::span<const SExpression> SExpression::tail(std::optional<std::size_t> count) const {
  const std::span<const SExpression> rest = std::span(items).subspan(head().empty() ? 0 : 1);
  if (count && rest.size() != *count)
    refuse(fmt::format("{} takes {} argument{}, not {}", cited(head()), *count, *count == 1 ? "" : "s",
                       rest.size()));
  return rest;
}

SExpression parse_s_expressions(std::string_view text, const std::string& file, int first_line) {
  int line = first_line;
  std::vector<SExpression> open{{.file = &file, .line = line}};
  while (!text.empty()) {
    const char next = text.front();
    std::size_t length = 1;
    if (next == ';') {
      length = text.find_first_of("\r\n");
    } else if (next == '(') {
      open.push_back({.file = &file, .line = line});
      if (open.size() > kDeepestList)
        open.back().refuse(fmt::format("brackets nest more than {} deep", kDeepestList));
    } else if (next == ')') {
      if (open.size() == 1) throw Refusal({file, line, "this ')' closes nothing"});
      open[open.size() - 2].items.push_back(std::move(open.back()));
      open.pop_back();
    } else if (kBreaks.find(next) == std::string_view::npos) {
      length = text.find_first_of(kBreaks);
      if (std::string word = folded(text.substr(0, length)); !word.empty())
        open.back().items.push_back({std::move(word), {}, &file, line});
    } else if (next == '\n') {
      ++line;
    }
    text.remove_prefix(std::min(length, text.size()));
  }
  if (open.size() > 1) open.back().refuse("this '(' is never closed; is the file cut short?");
  return std::move(open.front());
}

}  // namespace wardsim::planning
