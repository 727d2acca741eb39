// Everyone who can appear on the ward, dealt from the faces, builds and clothes in assets/cast.xml.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <vector>

#include "base/result.h"
#include "model/cast/look.h"
#include "model/sensorlog/role.h"

namespace wardsim {

struct Cast {
  Table<FaceId, FaceShape> faces;
  Table<LookId, Look> looks;
  std::map<Role, std::vector<LookId>> by_role;  ///< Every role has at least one.

  /// The look of the nth person of a role, from 0: as unlike the ones before as can be. Looks repeat once
  /// the role has run out of them.
  LookId pick(Role role, std::size_t nth) const;
};

/// The same file always gives the same cast. docs/people.md gives the format.
Result<Cast> read_cast(const std::filesystem::path& path);

}  // namespace wardsim
