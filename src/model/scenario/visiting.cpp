#include "model/scenario/visiting.h"

#include <cmath>

#include <fmt/core.h>

#include "base/xml.h"

namespace wardsim {
namespace {

constexpr float kLargestAudience = 200;
constexpr float kLargestFamily = 4;

void read_family_sizes(const XmlElement& element, Visiting& visiting) {
  const std::vector<float> sizes = element.numbers("family");
  const auto fits = [](float size) {
    return size >= 1 && size <= kLargestFamily && size == std::floor(size);
  };
  if (sizes.empty() || sizes.size() > 2 || !fits(sizes.front()) || !fits(sizes.back()) ||
      sizes.front() > sizes.back())
    element.refuse(fmt::format("'family' is a size from 1 to {}, or the least and the most, such as \"1 3\"",
                               kLargestFamily));
  visiting.smallest_family = static_cast<int>(sizes.front());
  visiting.largest_family = static_cast<int>(sizes.back());
}

}  // namespace

void read_visiting(const XmlElement& element, Visiting& visiting) {
  element.allow({"per-bed", "hours", "count", "alone", "family", "rub-share"}, {"patients"});
  visiting.families_per_bed = element.number_in("per-bed", 0, 2, visiting.families_per_bed);
  if (element.has("hours")) visiting.hours = read_hours(element);
  const float count = element.number_in("count", 0, kLargestAudience, visiting.count);
  if (count != std::floor(count)) element.refuse("'count' must be a whole number");
  visiting.count = static_cast<int>(count);
  visiting.alone = element.flag("alone", visiting.alone);
  if (element.has("family")) read_family_sizes(element, visiting);
  visiting.rub_share = element.number_in("rub-share", 0, 1, visiting.rub_share);
  if (const std::optional<XmlElement> patients = element.child("patients")) {
    patients->allow({"walk-share", "hours"});
    visiting.walker_share = patients->number_in("walk-share", 0, 1, visiting.walker_share);
    if (patients->has("hours")) visiting.walking_hours = read_hours(*patients);
  }
}

}  // namespace wardsim
