#include "model/scenario/direction.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/names.h"
#include "base/text.h"
#include "base/xml.h"
#include "model/scenario/playbook.h"

namespace wardsim {

void read_direction(const XmlElement& element, Direction& direction) {
  element.allow({"objectives", "difficulty"}, {"fragment"});
  if (element.has("objectives")) {
    std::vector<std::string> names;
    for (const Reference& objective : references(element, "objectives")) names.push_back(objective.name);
    direction.objectives.clear();
    if (const Status set = set_objectives(direction, names); !set) element.refuse(set.error().message);
  }
  direction.difficulty =
      static_cast<int>(element.number_in("difficulty", 1, kHardestDirection, direction.difficulty));
  for (const XmlElement& fragment : element.children()) {
    std::erase_if(direction.fragments,
                  [&](const planning::Fragment& inherited) { return inherited.id == fragment.text("id"); });
    direction.fragments.push_back(planning::read_fragment(fragment));
  }
  if (!element.children().empty()) require(load_playbook(direction));
}

std::string direction_xml(const Direction& direction) {
  std::vector<std::string_view> names(direction.objectives.size());
  std::ranges::transform(direction.objectives, names.begin(), [](Objective each) { return name_of(each); });
  std::string xml = fmt::format("<director objectives=\"{}\" difficulty=\"{}\">\n", fmt::join(names, " "),
                                direction.difficulty);
  for (const planning::Fragment& fragment : direction.fragments) xml += planning::fragment_xml(fragment);
  return xml + "</director>\n";
}

Status set_objectives(Direction& direction, std::span<const std::string> names) {
  std::vector<Objective> objectives;
  for (const std::string& name : names) {
    const std::optional<Objective> objective = value_named<Objective>(kObjectiveNames, folded(name));
    if (!objective)
      return failure({.message = fmt::format("there is no objective {}; there are {}", cited(name),
                                             fmt::join(kObjectiveNames, ", "))});
    if (std::ranges::count(objectives, *objective) == 0) objectives.push_back(*objective);
  }
  if (!objectives.empty()) direction.objectives = std::move(objectives);
  return {};
}

}  // namespace wardsim
