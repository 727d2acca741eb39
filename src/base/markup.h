// Keeping a user's text as text in XML, SVG and HTML.
#pragma once

#include <string>
#include <string_view>

namespace wardsim {

/// Safe between tags and inside either kind of quotes. Control characters that XML forbids become spaces.
std::string markup_text(std::string_view text);

}  // namespace wardsim
