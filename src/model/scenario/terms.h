// Small things that several parts of a scenario are written in.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "model/sensorlog/role.h"

namespace wardsim {

class XmlElement;

constexpr std::span<const std::string_view> kJobRoleNames = std::span(kRoleNames).first(kJobRoles.size());

/// A name that is looked up once everything is read, and where it was written.
struct Reference {
  std::string name;
  Diagnostic place;
};

/// Hours of the day, from 0 to 24. They run through midnight if `to_h` is the smaller.
struct Hours {
  float from_h = 0;
  float to_h = 24;

  bool holds(float hour) const {
    return from_h <= to_h ? hour >= from_h && hour < to_h : hour >= from_h || hour < to_h;
  }
};

Reference reference(const XmlElement& element, const char* attribute);
/// Separated by spaces.
std::vector<Reference> references(const XmlElement& element, const char* attribute);
/// Beside the file that names it if it is there; otherwise one that comes with the program.
std::filesystem::path find_named_file(const XmlElement& element, const char* attribute);
/// The element's `hours`; the whole day if it has none.
std::vector<Hours> read_hours(const XmlElement& element);

}  // namespace wardsim
