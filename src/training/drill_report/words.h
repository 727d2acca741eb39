// How a drill's files and report name things.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/drill/drill.h"

namespace wardsim {

constexpr std::string_view kDrillCaveat =
    "This is a teaching tool, not a fire-safety certification. Its people and its hazard are simple models, "
    "and no decision about a real building should rest on it.";

/// "crowding and hazard costs", "shortest routes" and so on.
std::string_view costs_text(const RouteCosts& costs);
/// "2:05", or a dash.
std::string duration_text(std::optional<double> seconds);

/// Its label, or its name if it has no label.
const std::string& room_text(const Room& room);
/// The room that a point is in, and for a corridor the nearest door too.
std::string place_text(const Drill& drill, Vec2 place);
/// The exit or the door that a point is by, or else its place_text().
std::string passage_text(const Drill& drill, Vec2 place);

}  // namespace wardsim
