#include "model/scenario/compliance.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/paths.h"

namespace wardsim {
namespace {

void apply_rates(const XmlElement& parent, Compliance& compliance) {
  for (const XmlElement& rate : parent.children("rate")) {
    rate.allow({"role", "moment", "share"});
    const double share = rate.number_in("share", 0, 1);
    for (const Role role : kJobRoles) {
      if (rate.choice<Role>("role", std::span(kRoleNames).first(kJobRoles.size()), role) != role) continue;
      auto& by_moment = compliance[static_cast<std::size_t>(role)];
      if (rate.has("moment"))
        by_moment[static_cast<std::size_t>(rate.number_in("moment", 1, kWhoMoments)) - 1] = share;
      else
        by_moment.fill(share);
    }
  }
}

void apply_preset(const XmlElement& user, Compliance& compliance) {
  const XmlFile file(shipped_path("assets/compliance.xml"), "presets", 1);
  std::vector<std::string> names;
  for (const XmlElement& preset : file.root().children("preset")) {
    preset.allow({"id", "source"}, {"rate"});
    names.push_back(preset.text("id"));
    if (names.back() != user.text("preset")) continue;
    apply_rates(preset, compliance);
    return;
  }
  user.refuse(
      fmt::format("there is no preset \"{}\"; there are {}", user.text("preset"), fmt::join(names, ", ")));
}

}  // namespace

void read_compliance(const XmlElement& element, Compliance& compliance) {
  element.allow({"preset"}, {"rate"});
  if (element.has("preset")) apply_preset(element, compliance);
  apply_rates(element, compliance);
}

}  // namespace wardsim
