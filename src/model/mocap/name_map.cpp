#include "model/mocap/name_map.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/split.h"
#include "base/text.h"
#include "base/xml.h"

namespace wardsim::mocap {
namespace {

constexpr std::string_view kDigitCharacters = "0123456789";

std::vector<std::string> read_patterns(const XmlElement& element, const char* attribute) {
  std::vector<std::string> patterns;

  for (const std::string_view word : words_of(element.text(attribute, ""))) {
    const std::size_t wild = word.find_first_of("#*");
    if (wild < word.size() - 1)
      element.refuse(fmt::format("'#' and '*' can only end a name, unlike in {}", cited(word)));
    patterns.push_back(keyword(word) + std::string(word.substr(std::min(wild, word.size()))));
  }
  return patterns;
}

bool fits_pattern(std::string_view name, std::string_view pattern) {
  if (!pattern.ends_with('#') && !pattern.ends_with('*')) return name == pattern;
  const std::size_t stem = pattern.size() - 1;
  return name.starts_with(pattern.substr(0, stem)) &&
         (pattern.back() == '*' || name.find_first_not_of(kDigitCharacters, stem) == std::string_view::npos);
}

/// The side comes first, or last but for a number.
bool fits_with_side(std::string_view name, std::string_view pattern, std::string_view side) {
  if (name.starts_with(side) && fits_pattern(name.substr(side.size()), pattern)) return true;
  const std::string_view letters = name.substr(0, name.find_last_not_of(kDigitCharacters) + 1);
  if (!letters.ends_with(side)) return false;
  std::string rest(name);
  return fits_pattern(rest.erase(letters.size() - side.size(), side.size()), pattern);
}

/// Such as "Bip01 " or "Subject_". One letter is a side, and not a prefix.
std::string shared_prefix(std::span<const std::string> names) {
  for (const std::string& name : names) {
    const std::size_t end = name.find_first_of("_ .-");
    if (end == std::string::npos || end < 2 || is_listed(folded(name.substr(0, end)), "left right")) continue;
    std::string prefix = name.substr(0, end + 1);
    const auto has_it = [&](const std::string& other) { return other.starts_with(prefix); };
    if (3 * std::ranges::count_if(names, has_it) > 2 * std::ssize(names)) return prefix;
  }
  return {};
}

}  // namespace

Naming NameMap::of_limb(std::string_view name) const {
  const auto found = limbs.find(name);
  if (found != limbs.end()) return found->second;
  return {.markers = {keyword(name) + '#'}, .bones = {keyword(name)}};
}

NameMap read_name_map(const std::filesystem::path& path) {
  const XmlFile file(path, "names", 1);
  file.root().allow({"version"}, {"side", "limb", "landmark"});
  std::map<std::string, std::vector<std::string>> sides;
  for (const XmlElement& side : file.root().children("side")) {
    side.allow({"suffix", "words"});
    sides[side.text("suffix")] = read_patterns(side, "words");
  }
  const std::map<std::string, std::vector<std::string>> no_side{{"", {}}};
  NameMap map;
  for (const XmlElement& element : file.root().children()) {
    if (element.name() == "side") continue;
    element.allow({"name", "sided", "markers", "spares", "bones"});
    const std::string name = element.text("name");
    if (element.flag("sided") && sides.empty()) element.refuse("this is sided, but the map has no <side>");
    Naming naming{{},
                  read_patterns(element, "markers"),
                  read_patterns(element, "spares"),
                  read_patterns(element, "bones")};
    const bool is_limb = element.name() == "limb";
    if (is_limb) {
      naming.markers.push_back(keyword(name) + '#');
      naming.bones.push_back(keyword(name));
    }
    for (const auto& [suffix, words] : element.flag("sided") ? sides : no_side) {
      naming.side_words = words;
      if (!(is_limb ? map.limbs : map.landmarks).emplace(name + suffix, naming).second)
        element.refuse(fmt::format("{} is in the map twice", cited(name + suffix)));
    }
  }
  return map;
}

Labels::Labels(std::span<const std::string> names) {
  std::vector<std::string> bare;
  for (const std::string& name : names) bare.push_back(name.substr(name.rfind(':') + 1));
  const std::string prefix = shared_prefix(bare);
  for (const std::string& name : bare)
    keywords_.push_back(keyword(name.starts_with(prefix) ? name.substr(prefix.size()) : name));
}

std::vector<std::size_t> Labels::matching(std::span<const std::string> patterns,
                                          std::span<const std::string> side_words) const {
  std::vector<std::size_t> found;
  for (const std::string& pattern : patterns) {
    for (std::size_t i = 0; i < keywords_.size(); ++i) {
      const auto with = [&](const std::string& side) { return fits_with_side(keywords_[i], pattern, side); };
      const bool fits =
          side_words.empty() ? fits_pattern(keywords_[i], pattern) : std::ranges::any_of(side_words, with);
      if (fits && std::ranges::count(found, i) == 0) found.push_back(i);
    }
  }
  return found;
}

}  // namespace wardsim::mocap
