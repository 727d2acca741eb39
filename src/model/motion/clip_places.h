// The names that a clip may give in an `on` attribute, and the fixtures at which it can be played.
#pragma once

#include <string>
#include <vector>

#include "base/xml.h"
#include "model/motion/choreography.h"
#include "model/ward/fixture_kinds.h"

namespace wardsim::motion {

/// Use inside attempt().
class ClipPlaces {
 public:
  /// From the attributes "stance" and "lying" of a <clip>.
  ClipPlaces(const XmlElement& root, const FixtureKinds& kinds);

  /// The place called `name`, which `user` gave.
  Place find(const std::string& name, const XmlElement& user);
  const std::vector<Site>& sites() const { return sites_; }
  bool names_patient() const { return names_patient_; }

 private:
  void add_sites(const std::string& stance, const XmlElement& root);
  Place anchor(const std::string& name, const XmlElement& user);

  const FixtureKinds* kinds_;
  std::vector<Site> sites_;
  std::vector<std::string> anchors_;
  bool lying_;
  bool names_patient_ = false;
};

}  // namespace wardsim::motion
