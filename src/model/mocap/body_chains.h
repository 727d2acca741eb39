// The kinematic chains of a body, from assets/mocap/body.xml.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/id.h"

namespace wardsim::mocap {

using LimbId = Id<struct LimbTag>;

enum class JointType { Spherical, Revolute };
constexpr std::array<std::string_view, 2> kJointTypeNames{"spherical", "revolute"};

/// A rigid part. Each but a root hangs from its parent by one joint, which therefore shares its id.
struct BodyPart {
  std::string name;
  std::optional<LimbId> parent;
  std::string joint;
  JointType type = JointType::Spherical;
};

struct BodyChains {
  Table<LimbId, BodyPart> limbs;            ///< Parents first.
  std::vector<std::vector<LimbId>> chains;  ///< Outwards, without the limb that each hangs from.

  std::optional<LimbId> find(std::string_view name) const;
  LimbId root_of(LimbId limb) const;
};

/// Use inside attempt().
BodyChains read_body_chains(const std::filesystem::path& path);

}  // namespace wardsim::mocap
