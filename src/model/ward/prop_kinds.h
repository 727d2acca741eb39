// The <prop> elements of a ward: each model file becomes a kind of fixture.
#pragma once

#include <filesystem>
#include <vector>

#include "base/xml.h"
#include "model/props/prop_model.h"
#include "model/ward/fixture_kinds.h"

namespace wardsim {

class PropKinds {
 public:
  /// `kinds` must outlive it.
  PropKinds(std::filesystem::path folder, FixtureKinds& kinds);

  /// Reads the model, unless a prop like this one has. Throws a Refusal.
  FixtureKindId kind_for(const XmlElement& prop);

 private:
  struct Known {
    PropRequest request;
    bool solid = true;
    FixtureKindId kind;
  };

  std::filesystem::path folder_;
  FixtureKinds* kinds_;
  std::vector<Known> known_;
};

/// Each once, in order.
std::vector<std::filesystem::path> files_of_props(const FixtureKinds& kinds);

}  // namespace wardsim
