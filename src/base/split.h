// Taking text apart into lines and words.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wardsim {

/// Takes the first line off `text`, and gives it without its '\n'.
std::string_view take_line(std::string_view& text);

/// The runs of characters between `separators`; none is empty. They are copies, so `text` may be a temporary.
std::vector<std::string> words_of(std::string_view text, std::string_view separators = " \t\r\n");

}  // namespace wardsim
