#include "view/ui/languages.h"

#include <algorithm>

namespace wardsim {

std::vector<Language> languages_in(const std::filesystem::path& text_folder) {
  std::vector<Language> languages;
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(text_folder, unreadable)) {
    if (!entry.is_directory(unreadable)) continue;
    const std::string code = entry.path().filename().string();
    const Result<ScreenText> text = ScreenText::read(entry.path());
    languages.push_back({code, text && text->has("language.name") ? (*text)("language.name") : code});
  }
  std::ranges::sort(languages, {}, &Language::code);
  return languages;
}

Result<ScreenText> read_language(const std::filesystem::path& text_folder, const std::string& code) {
  return attempt([&] {
    ScreenText text = require(ScreenText::read(text_folder / "en"));
    if (code != "en") text.overlay(require(ScreenText::read(text_folder / code)));
    return text;
  });
}

}  // namespace wardsim
