// The folders of assets/text.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "view/ui/screen_text.h"

namespace wardsim {

struct Language {
  std::string code;  ///< Its folder's name.
  std::string name;  ///< Its line "language.name", or else its code.
};

/// In order of code.
std::vector<Language> languages_in(const std::filesystem::path& text_folder);

/// English, with whatever lines the language has in place of those.
Result<ScreenText> read_language(const std::filesystem::path& text_folder, const std::string& code);

}  // namespace wardsim
