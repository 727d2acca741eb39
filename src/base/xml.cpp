#include "base/xml.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>
#include <tinyxml2.h>

#include "base/encoding.h"
#include "base/files.h"
#include "base/split.h"

namespace wardsim {
namespace {

std::string fold_space(const char* text) {
  return text ? fmt::to_string(fmt::join(words_of(text), " ")) : "";
}

std::string_view parse_failure(tinyxml2::XMLError error) {
  switch (error) {
    case tinyxml2::XML_ERROR_EMPTY_DOCUMENT:
      return "the file is empty";
    case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT:
      return "this element is not closed by a matching end tag";
    case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE:
      return "an attribute is repeated, or is not written as name=\"value\"";
    case tinyxml2::XML_ERROR_PARSING_COMMENT:
      return "this comment never ends";
    case tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED:
      return "elements are nested past the limit of 100";
    default:
      return "this is not well-formed XML; look for a missing '>' or end tag";
  }
}

}  // namespace

std::string_view XmlElement::name() const { return element_->Name(); }

std::string XmlElement::content() const { return fold_space(element_->GetText()); }

Diagnostic XmlElement::diagnostic(std::string message) const {
  return {*file_, element_->GetLineNum(), std::move(message)};
}

void XmlElement::refuse(std::string message) const { throw Refusal(diagnostic(std::move(message))); }

void XmlElement::allow(std::initializer_list<std::string_view> attributes,
                       std::initializer_list<std::string_view> child_names) const {
  const auto known = [](std::initializer_list<std::string_view> names) {
    return names.size() == 0 ? "it takes none" : fmt::format("it takes {}", fmt::join(names, ", "));
  };
  for (const auto* attribute = element_->FirstAttribute(); attribute; attribute = attribute->Next()) {
    const std::string_view given = attribute->Name();
    if (!given.starts_with("xml") && std::ranges::find(attributes, given) == attributes.end())
      refuse(fmt::format("<{}> has no attribute '{}'; {}", name(), given, known(attributes)));
  }
  for (const XmlElement& given : children())
    if (std::ranges::find(child_names, given.name()) == child_names.end())
      given.refuse(fmt::format("<{}> has no element <{}>; {}", name(), given.name(), known(child_names)));
}

std::vector<XmlElement> XmlElement::children(std::string_view child_name) const {
  std::vector<XmlElement> found;
  for (const auto* next = element_->FirstChildElement(); next; next = next->NextSiblingElement())
    if (child_name.empty() || child_name == next->Name()) found.emplace_back(*next, *file_);
  return found;
}

std::optional<XmlElement> XmlElement::child(std::string_view child_name) const {
  const std::vector<XmlElement> found = children(child_name);
  if (found.size() > 1) found[1].refuse(fmt::format("<{}> takes only one <{}>", name(), child_name));
  return found.empty() ? std::nullopt : std::optional(found.front());
}

bool XmlElement::has(const char* attribute) const { return element_->Attribute(attribute) != nullptr; }

std::string XmlElement::text(const char* attribute, std::optional<std::string_view> fallback) const {
  if (has(attribute)) return fold_space(element_->Attribute(attribute));
  if (!fallback) refuse(fmt::format("<{}> needs the attribute '{}'", name(), attribute));
  return std::string(*fallback);
}

float XmlElement::number(const char* attribute, std::optional<float> fallback) const {
  return fallback && !has(attribute) ? *fallback : exactly(attribute, 1).front();
}

float XmlElement::number_in(const char* attribute, float low, float high,
                            std::optional<float> fallback) const {
  const float value = number(attribute, fallback);
  if (value < low || value > high)
    refuse(fmt::format("'{}' is {}, but must be from {} to {}", attribute, value, low, high));
  return value;
}

bool XmlElement::flag(const char* attribute, bool fallback) const {
  constexpr std::array<std::string_view, 4> kNames{"false", "true", "no", "yes"};
  return has(attribute) ? index_in(attribute, kNames) % 2 == 1 : fallback;
}

std::vector<float> XmlElement::numbers(const char* attribute) const {
  std::vector<float> values;
  for (std::string_view word : words_of(text(attribute), " ,")) {
    if (word.starts_with('+')) word.remove_prefix(1);
    float value = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
    if (error != std::errc() || end != word.end() || !std::isfinite(value))
      refuse(fmt::format("'{}' holds \"{}\", which is not a number", attribute, word));
    values.push_back(value);
  }
  return values;
}

Vec2 XmlElement::vec2(const char* attribute, std::optional<Vec2> fallback) const {
  if (fallback && !has(attribute)) return *fallback;
  const std::vector<float> values = exactly(attribute, 2);
  return {values[0], values[1]};
}

Vec3 XmlElement::vec3(const char* attribute, std::optional<Vec3> fallback) const {
  if (fallback && !has(attribute)) return *fallback;
  const std::vector<float> values = exactly(attribute, 3);
  return {values[0], values[1], values[2]};
}

std::size_t XmlElement::index_in(const char* attribute, std::span<const std::string_view> names) const {
  const std::string given = text(attribute);
  const auto found = std::ranges::find_if(names, [&](std::string_view known) {
    return std::ranges::equal(
        known, given, [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); });
  });
  if (found == names.end())
    refuse(fmt::format("'{}' is \"{}\", but must be one of {}", attribute, given, fmt::join(names, ", ")));
  return found - names.begin();
}

std::vector<float> XmlElement::exactly(const char* attribute, std::size_t count) const {
  std::vector<float> values = numbers(attribute);
  if (values.size() != count)
    refuse(fmt::format("'{}' is \"{}\", but must be {} (write decimals with a point)", attribute,
                       text(attribute), count == 1 ? "one number" : fmt::format("{} numbers", count)));
  return values;
}

XmlFile::XmlFile(const std::filesystem::path& path, std::string_view root_name, int newest_version)
    : XmlFile(to_utf8(require(read_file(path))), path.string(), root_name, newest_version) {}

XmlFile::XmlFile(std::string_view text, std::string name, std::string_view root_name, int newest_version)
    : name_(std::move(name)), document_(std::make_unique<tinyxml2::XMLDocument>()) {
  if (document_->Parse(text.data(), text.size()) != tinyxml2::XML_SUCCESS)
    throw Refusal({name_, document_->ErrorLineNum(), std::string(parse_failure(document_->ErrorID()))});
  if (!document_->RootElement()) throw Refusal({name_, 1, fmt::format("there is no <{}> here", root_name)});

  if (root().name() != root_name)
    root().refuse(fmt::format("expected a <{}> file, but this is a <{}> file", root_name, root().name()));
  const float version = root().number_in("version", 1, 1e6);
  if (version > static_cast<float>(newest_version))
    root().refuse(
        fmt::format("this file is version {}, and this wardsim reads up to version {}; update wardsim",
                    version, newest_version));
}

XmlFile::~XmlFile() = default;

XmlElement XmlFile::root() const { return {*document_->RootElement(), name_}; }

}  // namespace wardsim
