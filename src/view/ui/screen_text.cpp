#include "view/ui/screen_text.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/files.h"
#include "base/xml.h"

namespace wardsim {
namespace {

std::vector<std::filesystem::path> xml_files_at(const std::filesystem::path& path) {
  std::error_code error;
  if (!std::filesystem::is_directory(path, error)) return {path};
  return files_in(path, ".xml");
}

}  // namespace

Result<ScreenText> ScreenText::read(const std::filesystem::path& path) {
  return attempt([&] {
    ScreenText text;
    for (const std::filesystem::path& part : xml_files_at(path)) {
      const XmlFile file(part, "text", 1);
      file.root().allow({"version"}, {"line"});
      for (const XmlElement& line : file.root().children()) {
        line.allow({"id"});
        if (!text.lines_.emplace(line.text("id"), line.content()).second)
          line.refuse(fmt::format("there is already a line called \"{}\"", line.text("id")));
      }
    }
    return text;
  });
}

void ScreenText::overlay(const ScreenText& other) {
  for (const auto& [id, line] : other.lines_) set(id, line);
}

const std::string* ScreenText::value_of(std::string_view name, Values values) const {
  if (const auto* given = std::ranges::find(values, name, &Values::value_type::first); given != values.end())
    return &given->second;
  const auto key = name.starts_with("key.") ? lines_.find(name) : lines_.end();
  return key == lines_.end() ? nullptr : &key->second;
}

std::string ScreenText::operator()(std::string_view id, Values values) const {
  const auto found = lines_.find(id);
  if (found == lines_.end()) return std::string(id);
  // One pass over the line, so that braces in a value stay as they are.
  std::string filled;
  for (std::string_view rest = found->second; !rest.empty();) {
    const std::size_t close = rest.front() == '{' ? rest.find('}') : std::string_view::npos;
    const std::string* value =
        close == std::string_view::npos ? nullptr : value_of(rest.substr(1, close - 1), values);
    filled += value ? *value : rest.substr(0, 1);
    rest.remove_prefix(value ? close + 1 : 1);
  }
  return filled;
}

std::string ScreenText::of(std::string_view group, std::string_view name, Values values) const {
  return (*this)(fmt::format("{}.{}", group, name), values);
}

std::string ScreenText::counted(std::string_view id, std::size_t count) const {
  return of(id, count == 1 ? "one" : "many", {{"count", std::to_string(count)}});
}

std::string ScreenText::all() const {
  std::string joined;
  for (const auto& [id, line] : lines_) joined += line;
  return joined;
}

std::string percent(double share) {
  return fmt::format("{}%", std::min(std::lround(share * 100), share < 1 ? 99L : 100L));
}

}  // namespace wardsim
