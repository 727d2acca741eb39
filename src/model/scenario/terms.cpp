#include "model/scenario/terms.h"

#include <algorithm>

#include "base/paths.h"
#include "base/split.h"
#include "base/xml.h"

namespace wardsim {

Reference reference(const XmlElement& element, const char* attribute) {
  return {element.text(attribute), element.diagnostic({})};
}

std::vector<Reference> references(const XmlElement& element, const char* attribute) {
  std::vector<Reference> all;
  for (const std::string& word : words_of(element.text(attribute)))
    all.push_back({word, element.diagnostic({})});
  return all;
}

std::filesystem::path find_named_file(const XmlElement& element, const char* attribute) {
  const std::string name = element.text(attribute);
  const std::filesystem::path folder = std::filesystem::path(element.diagnostic({}).file).parent_path();
  std::error_code error;
  for (const std::filesystem::path& path : {folder / name, shipped_path(name)})
    if (std::filesystem::exists(path, error)) return path;
  element.refuse(
      fmt::format("there is no file \"{}\" beside this one, nor among those that come with wardsim", name));
}

std::vector<Hours> read_hours(const XmlElement& element) {
  if (!element.has("hours")) return {Hours{}};
  const std::vector<float> hours = element.numbers("hours");
  if (hours.size() % 2 != 0 || std::ranges::any_of(hours, [](float hour) { return hour < 0 || hour > 24; }))
    element.refuse("'hours' needs pairs of hours from 0 to 24, such as \"7.5 9, 12 13\"");
  std::vector<Hours> all;
  for (std::size_t i = 0; i < hours.size(); i += 2) all.push_back({hours[i], hours[i + 1]});
  return all;
}

}  // namespace wardsim
