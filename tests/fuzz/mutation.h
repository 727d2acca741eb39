// Spoiling a sound file at random.
#pragma once

#include <string>
#include <string_view>

#include "base/random.h"

namespace wardsim {

/// One to three changes. Most keep the syntax, so as to get past the parser; `other` lends words and lines.
std::string mutated(std::string text, std::string_view other, Random& random);

}  // namespace wardsim
