// How often staff clean their hands when they should.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/xml.h"
#include "model/sensorlog/role.h"

namespace wardsim {

constexpr std::size_t kWhoMoments = 5;

/// Shares from 0 to 1, by job role and then by WHO moment. Under the in-out rules, in takes the share of
/// moment 1 and out that of moment 4.
using Compliance = std::array<std::array<double, kWhoMoments>, kJobRoles.size()>;

constexpr Compliance even_compliance(double share) {
  Compliance compliance{};
  for (auto& by_moment : compliance) by_moment.fill(share);
  return compliance;
}

/// Published figures.
struct CompliancePreset {
  std::string id;
  std::string source;
  Compliance compliance = even_compliance(0.5);
};

/// Those of assets/compliance.xml.
Result<std::vector<CompliancePreset>> compliance_presets();
Result<Compliance> compliance_preset(std::string_view id);

/// Applies a <compliance>: its preset from assets/compliance.xml, then each <rate> in order.
void read_compliance(const XmlElement& element, Compliance& compliance);
/// A whole <compliance>, with every rate.
std::string compliance_xml(const Compliance& compliance);

}  // namespace wardsim
