// Reading our XML files. Every mistake is a Refusal that names the file and the line, so use these inside
// attempt().
#pragma once

#include <array>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.h"
#include "base/result.h"

namespace tinyxml2 {
class XMLDocument;
class XMLElement;
}  // namespace tinyxml2

namespace wardsim {

/// Valid for as long as its XmlFile.
class XmlElement {
 public:
  XmlElement(const tinyxml2::XMLElement& element, const std::string& file)
      : element_(&element), file_(&file) {}

  std::string_view name() const;
  /// The element's own text, with runs of white space folded.
  std::string content() const;
  Diagnostic diagnostic(std::string message) const;
  [[noreturn]] void refuse(std::string message) const;
  /// Refuses any other attribute or child, so that a misspelling is never passed over.
  void allow(std::initializer_list<std::string_view> attributes,
             std::initializer_list<std::string_view> child_names = {}) const;

  /// All of them if `child_name` is empty.
  std::vector<XmlElement> children(std::string_view child_name = {}) const;
  /// Refuses more than one.
  std::optional<XmlElement> child(std::string_view child_name) const;

  // An attribute is required unless a fallback is given.
  bool has(const char* attribute) const;
  std::string text(const char* attribute, std::optional<std::string_view> fallback = {}) const;
  float number(const char* attribute, std::optional<float> fallback = {}) const;
  float number_in(const char* attribute, float low, float high, std::optional<float> fallback = {}) const;
  bool flag(const char* attribute, bool fallback = false) const;
  /// Separated by spaces or commas.
  std::vector<float> numbers(const char* attribute) const;
  Vec2 vec2(const char* attribute, std::optional<Vec2> fallback = {}) const;
  Vec3 vec3(const char* attribute, std::optional<Vec3> fallback = {}) const;

  /// `names` lists the enumeration's values in order.
  template <class Enum>
  Enum choice(const char* attribute, std::span<const std::string_view> names,
              std::optional<Enum> fallback = {}) const {
    return fallback && !has(attribute) ? *fallback : static_cast<Enum>(index_in(attribute, names));
  }

 private:
  std::size_t index_in(const char* attribute, std::span<const std::string_view> names) const;
  std::vector<float> exactly(const char* attribute, std::size_t count) const;

  const tinyxml2::XMLElement* element_;
  const std::string* file_;
};

class XmlFile {
 public:
  /// The root must be called `root_name` and have a `version` from 1 to `newest_version`.
  XmlFile(const std::filesystem::path& path, std::string_view root_name, int newest_version);
  /// Likewise for UTF-8 that is in no file. Messages call it `name`.
  XmlFile(std::string_view text, std::string name, std::string_view root_name, int newest_version);
  XmlFile(const XmlFile&) = delete;
  XmlFile& operator=(const XmlFile&) = delete;
  ~XmlFile();

  XmlElement root() const;

 private:
  std::string name_;
  std::unique_ptr<tinyxml2::XMLDocument> document_;
};

}  // namespace wardsim
