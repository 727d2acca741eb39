// Makes a furnished ward of a floor plan. docs/importing.md says what a plan may hold.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/ward/ward.h"

namespace wardsim {

/// What the figures on a layer stand for.
enum class LayerRole { Rooms, Corridors, Doors, Exits, Windows, Labels, Walls, Floor };
constexpr std::array<std::string_view, 8> kLayerRoleNames{"rooms",   "corridors", "doors", "exits",
                                                          "windows", "labels",    "walls", "floor"};

constexpr std::array<std::string_view, 5> kPlanUnitNames{"m", "cm", "mm", "in", "ft"};
constexpr std::array<double, 5> kPlanUnitsM{1., 0.01, 0.001, 0.0254, 0.3048};

struct ImportOptions {
  /// The names of layers, by LayerRole. A role with none takes the layers whose names suggest it; "none"
  /// gives it no layer.
  std::array<std::vector<std::string>, kLayerRoleNames.size()> layers;
  std::optional<double> unit_m;  ///< By default the file's own, or else a guess from the plan's size.
  std::string name;              ///< By default the file's.
};

struct ImportedWard {
  std::string xml;
  Ward ward;
  std::vector<std::string> reading;  ///< How the file was taken: its layers and its unit.
  std::vector<Diagnostic> notes;     ///< Whatever was left out, changed, or did not fit.
};

Result<ImportedWard> import_ward(const std::filesystem::path& path, const ImportOptions& options = {});

}  // namespace wardsim
