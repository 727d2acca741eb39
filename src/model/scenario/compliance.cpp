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

}  // namespace

Result<std::vector<CompliancePreset>> compliance_presets() {
  return attempt([] {
    const XmlFile file(shipped_path("assets/compliance.xml"), "presets", 1);
    std::vector<CompliancePreset> presets;
    for (const XmlElement& preset : file.root().children("preset")) {
      preset.allow({"id", "source"}, {"rate"});
      presets.push_back({preset.text("id"), preset.text("source", "")});
      apply_rates(preset, presets.back().compliance);
    }
    return presets;
  });
}

Result<Compliance> compliance_preset(std::string_view id) {
  return attempt([&] {
    std::vector<std::string> names;
    for (const CompliancePreset& preset : require(compliance_presets())) {
      if (preset.id == id) return preset.compliance;
      names.push_back(preset.id);
    }
    throw Refusal(
        {.message = fmt::format("there is no preset \"{}\"; there are {}", id, fmt::join(names, ", "))});
  });
}

void read_compliance(const XmlElement& element, Compliance& compliance) {
  element.allow({"preset"}, {"rate"});
  if (element.has("preset")) {
    const Result<Compliance> preset = compliance_preset(element.text("preset"));
    if (!preset) element.refuse(preset.error().text());
    compliance = *preset;
  }
  apply_rates(element, compliance);
}

std::string compliance_xml(const Compliance& compliance) {
  std::string xml = "<compliance>\n";
  for (const Role role : kJobRoles)
    for (std::size_t moment = 0; moment < kWhoMoments; ++moment)
      xml += fmt::format("  <rate role=\"{}\" moment=\"{}\" share=\"{}\"/>\n", name_of(role), moment + 1,
                         static_cast<float>(compliance[static_cast<std::size_t>(role)][moment]));
  return xml + "</compliance>\n";
}

}  // namespace wardsim
