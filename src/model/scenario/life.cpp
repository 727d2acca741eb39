#include "model/scenario/life.h"

#include <fmt/core.h>

#include "base/xml.h"

namespace wardsim {
namespace {

Presence read_presence(const XmlElement& element) {
  Presence presence{.name = element.text("name"),
                    .people = static_cast<int>(element.number_in("people", 1, 4, 1))};
  if (element.name() == "round") {
    element.allow({"name", "role", "people", "hours", "care", "pushes", "pause"});
    if (element.has("pushes")) presence.pushes = element.choice<ItemKind>("pushes", kCartNames);
    presence.pause_s = element.number_in("pause", 0, 3600, 0);
    presence.care = references(element, "care");
    if (presence.care.empty()) element.refuse("'care' must name an activity");
  } else {
    element.allow({"name", "role", "people", "hours"});
  }
  presence.role = element.choice<Role>("role", kJobRoleNames);
  presence.hours = read_hours(element);
  return presence;
}

}  // namespace

void read_life(const XmlElement& element, Life& life) {
  constexpr std::size_t kMostPresences = 30;
  element.allow({"busyness", "nearby"}, {"round", "post"});
  life.busyness = element.number_in("busyness", 0, 2, life.busyness);
  life.nearby = element.flag("nearby", life.nearby);
  if (element.children().size() > kMostPresences)
    element.refuse(fmt::format("<life> holds up to {} elements", kMostPresences));
  if (!element.children().empty()) life.presences.clear();
  for (const XmlElement& presence : element.children()) life.presences.push_back(read_presence(presence));
}

}  // namespace wardsim
