// The words on screen, from a file in assets/text.
#pragma once

#include <cstddef>
#include <filesystem>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "base/minutes.h"
#include "base/result.h"

namespace wardsim {

class ScreenText {
 public:
  using Values = std::initializer_list<std::pair<std::string_view, std::string>>;

  /// One file, or a language's folder of them.
  static Result<ScreenText> read(const std::filesystem::path& path);

  /// Adds or replaces lines: those of a translation, or the names of keys.
  void overlay(const ScreenText& other);
  void set(std::string id, std::string line) { lines_.insert_or_assign(std::move(id), std::move(line)); }
  bool has(std::string_view id) const { return lines_.contains(id); }

  /// The line, with each {name} in it replaced by its value, and each {key.name} by the line of that id. A
  /// line that the file lacks shows as its id.
  std::string operator()(std::string_view id, Values values = {}) const;
  /// The line "group.name".
  std::string of(std::string_view group, std::string_view name, Values values = {}) const;
  /// The line "id.one" or "id.many", with {count} filled in.
  std::string counted(std::string_view id, std::size_t count) const;

  /// Every line, joined: the letters that fonts must have.
  std::string all() const;

 private:
  const std::string* value_of(std::string_view name, Values values) const;

  std::map<std::string, std::string, std::less<>> lines_;
};

/// "83%". Only all of it is 100%.
std::string percent(double share);

}  // namespace wardsim
