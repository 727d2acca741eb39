// What each kind of fixture is to the simulation: its solid parts, where hands go, and where people stand.
// All in the fixture's model space (base/geometry.h).
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.h"
#include "base/id.h"
#include "base/result.h"
#include "model/ward/appeal.h"

namespace wardsim {

struct PropModel;

using FixtureKindId = Id<struct FixtureKindTag>;

/// An upright box. It blocks both walking and sight.
struct Solid {
  Vec3 low{0};
  Vec3 high{0};
};

/// What it covers of the plan, anticlockwise, when its fixture stands here.
Polygon footprint_of(const Solid& solid, const Placement& placement);

/// Where someone stands to use a fixture.
struct Stance {
  std::string name;
  Placement placement;    ///< On a plan whose +x is the way the fixture faces: see Placement::apply().
  bool optional = false;  ///< It is left out where there is no room for it.
};

struct FixtureKind {
  std::string name;
  std::vector<Solid> solids;
  std::map<std::string, Vec3, std::less<>> anchors;
  std::vector<Stance> stances;
  std::optional<Appeal> appeal;            ///< To visitors. On the same plan as a stance.
  std::vector<Placement> seats;            ///< Likewise: where the feet are of someone who sits on it.
  std::shared_ptr<const PropModel> model;  ///< Of a prop from the user's own file.
};

using FixtureKinds = Table<FixtureKindId, FixtureKind>;

Result<FixtureKinds> read_fixture_kinds(const std::filesystem::path& path);
std::optional<FixtureKindId> find_kind(const FixtureKinds& kinds, std::string_view name);

}  // namespace wardsim
