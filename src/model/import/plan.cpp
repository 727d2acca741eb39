#include "model/import/plan.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "base/csv.h"
#include "base/text.h"

namespace wardsim::importing {
namespace {

constexpr double kNarrowestPlanM = 4;
constexpr double kWidestPlanM = 600;
constexpr std::size_t kMostUsedPoints = 50'000;

using LayerRoles = std::map<std::string, LayerRole>;

std::string contents_of(const Drawing& drawing) {
  constexpr std::size_t kMostListed = 60;
  constexpr std::array kNouns{"outline", "line", "text", "point"};
  std::map<std::string, std::array<int, kNouns.size()>> counts;
  for (const Stroke& stroke : drawing.strokes)
    ++counts[stroke.layer][stroke.closed ? 0 : stroke.points.size() > 1 ? 1 : stroke.text.empty() ? 3 : 2];
  std::string text;
  std::size_t listed = 0;
  for (const auto& [layer, count] : counts) {
    if (++listed > kMostListed) return text + fmt::format("\n  and {} more", counts.size() - kMostListed);
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < count.size(); ++i)
      if (count[i] > 0)
        parts.push_back(fmt::format("{} {}{}", count[i], kNouns[i], count[i] == 1 ? "" : "s"));
    text += fmt::format("\n  {}: {}", cited(layer), fmt::join(parts, ", "));
  }
  return text;
}

std::optional<LayerRole> suggested_role(const std::string& layer) {
  // The first that fits wins, so that "room names" are labels and a "walkable area" is no room.
  constexpr std::array<std::pair<std::string_view, LayerRole>, 17> kHints{{{"label", LayerRole::Labels},
                                                                           {"name", LayerRole::Labels},
                                                                           {"number", LayerRole::Labels},
                                                                           {"text", LayerRole::Labels},
                                                                           {"areaiden", LayerRole::Labels},
                                                                           {"exit", LayerRole::Exits},
                                                                           {"door", LayerRole::Doors},
                                                                           {"window", LayerRole::Windows},
                                                                           {"glaz", LayerRole::Windows},
                                                                           {"corridor", LayerRole::Corridors},
                                                                           {"walkable", LayerRole::Floor},
                                                                           {"wall", LayerRole::Walls},
                                                                           {"obstacle", LayerRole::Walls},
                                                                           {"room", LayerRole::Rooms},
                                                                           {"space", LayerRole::Rooms},
                                                                           {"area", LayerRole::Rooms},
                                                                           {"floor", LayerRole::Floor}}};
  const std::string word = keyword(layer);
  for (const auto& [hint, role] : kHints)
    if (word.find(hint) != std::string::npos) return role;
  return std::nullopt;
}

LayerRoles roles_of(const Drawing& drawing, const ImportOptions& options, const Plan& plan) {
  std::map<std::string, std::string> spellings;
  for (const Stroke& stroke : drawing.strokes)
    if (!spellings.contains(stroke.layer)) spellings.emplace(stroke.layer, folded(stroke.layer));
  LayerRoles roles;
  for (std::size_t role = 0; role < options.layers.size(); ++role)
    for (const std::string& name : options.layers[role]) {
      bool found = name == "none";
      for (const auto& [layer, spelling] : spellings) {
        if (spelling != folded(name)) continue;
        roles[layer] = static_cast<LayerRole>(role);
        found = true;
      }
      if (!found)
        plan.refuse(fmt::format("--{} names the layer {}, but nothing is drawn on that",
                                kLayerRoleNames[role], cited(name)));
    }
  for (const auto& [layer, spelling] : spellings)
    if (const auto role = suggested_role(layer);
        role && options.layers[static_cast<std::size_t>(*role)].empty())
      roles.emplace(layer, *role);
  return roles;
}

void drop_role(LayerRoles& roles, LayerRole role) {
  std::erase_if(roles, [&](const auto& entry) { return entry.second == role; });
}

/// Outlines of rooms say more than walls do, unless the user has named the walls or the floor.
void choose_rooms_or_walls(const Drawing& drawing, const ImportOptions& options, LayerRoles& roles) {
  const auto named = [&](LayerRole role) {
    const std::vector<std::string>& names = options.layers[static_cast<std::size_t>(role)];
    return !names.empty() && names.front() != "none";
  };
  const bool has_outlines = std::ranges::any_of(drawing.strokes, [&](const Stroke& stroke) {
    const auto role = roles.find(stroke.layer);
    return role != roles.end() && role->second == LayerRole::Rooms && stroke.points.size() > 2;
  });
  const bool by_rooms =
      named(LayerRole::Rooms) || (has_outlines && !named(LayerRole::Walls) && !named(LayerRole::Floor));
  drop_role(roles, by_rooms ? LayerRole::Walls : LayerRole::Rooms);
  drop_role(roles, by_rooms ? LayerRole::Floor : LayerRole::Corridors);
}

void describe_roles(const LayerRoles& roles, Plan& plan) {
  for (std::size_t role = 0; role < kLayerRoleNames.size(); ++role) {
    std::vector<std::string> names;
    for (const auto& [layer, its_role] : roles)
      if (static_cast<std::size_t>(its_role) == role) names.push_back(cited(layer));
    if (!names.empty())
      plan.reading.push_back(fmt::format("{} from {}", kLayerRoleNames[role], fmt::join(names, ", ")));
  }
}

bool shapes_the_building(LayerRole role) { return role <= LayerRole::Corridors || role >= LayerRole::Walls; }

/// Sets the unit and the origin, and returns what the building covers of the drawing.
std::array<glm::dvec2, 2> measure_plan(const Drawing& drawing, const LayerRoles& roles,
                                       const ImportOptions& options, Plan& plan) {
  glm::dvec2 low(std::numeric_limits<double>::max());
  glm::dvec2 high = -low;
  for (const Stroke& stroke : drawing.strokes) {
    const auto role = roles.find(stroke.layer);
    if (role == roles.end() || !shapes_the_building(role->second) || stroke.points.size() < 2) continue;
    for (const glm::dvec2 point : stroke.points) {
      low = glm::min(low, point);
      high = glm::max(high, point);
    }
  }
  if (low.x > high.x) plan.refuse("no layer is known to hold the outlines of rooms, or walls, or the floor");
  const double across = std::max(high.x - low.x, high.y - low.y);
  plan.unit_m = options.unit_m.value_or(drawing.unit_m.value_or(across > 6000           ? 0.001
                                                                : across > kWidestPlanM ? 0.01
                                                                                        : 1));
  const auto* const unit = std::ranges::find(kPlanUnitsM, plan.unit_m);
  const std::string lengths =
      fmt::format("lengths in {} ({}), so {:.4g} m across",
                  unit == kPlanUnitsM.end() ? "dm" : kPlanUnitNames[unit - kPlanUnitsM.begin()],
                  options.unit_m   ? "as you said"
                  : drawing.unit_m ? "as the file says"
                                   : "a guess from its size",
                  across * plan.unit_m);
  if (std::isnan(across) || across * plan.unit_m < kNarrowestPlanM || across * plan.unit_m > kWidestPlanM)
    throw Refusal(
        {plan.file, 0,
         fmt::format("this plan has {}, and a ward is from {} to {} m; give the right unit with --units {}",
                     lengths, kNarrowestPlanM, kWidestPlanM, fmt::join(kPlanUnitNames, "|"))});
  plan.reading.push_back(lengths);
  // The ward keeps the drawing's coordinates if it can, so that the two are easy to compare.
  if (glm::length(low) * plan.unit_m > 300) plan.origin = low;
  return {low, high};
}

Figure figure_of(const Stroke& stroke, const Plan& plan) {
  constexpr float kMeetsM = 0.02f;
  Figure figure{stroke.line, {}, stroke.closed, stroke.is_hole, stroke.text};
  for (const glm::dvec2 point : stroke.points) {
    const Vec2 at((point - plan.origin) * plan.unit_m);
    if (figure.points.empty() || glm::distance(at, figure.points.back()) > 0.001f)
      figure.points.push_back(at);
  }
  if (figure.points.size() > 3 && glm::distance(figure.points.front(), figure.points.back()) < kMeetsM) {
    figure.points.pop_back();
    figure.closed = true;
  }
  figure.closed = figure.closed && figure.points.size() > 2;
  return figure;
}

}  // namespace

std::string Plan::where(Vec2 point) const {
  const glm::dvec2 drawn = origin + glm::dvec2(point) / unit_m;
  const int decimals = unit_m > 0.05 ? 1 : 0;
  return fmt::format("({}, {})", csv_number(drawn.x, decimals), csv_number(drawn.y, decimals));
}

void Plan::refuse(const std::string& cause) const {
  throw Refusal({file, 0,
                 fmt::format("{}. Its layers are:{}\nName them with --rooms, --doors and --labels, or with "
                             "--walls or --floor if "
                             "the rooms have no outlines; see wardsim ward import --help",
                             cause, contents)});
}

Plan interpret(const Drawing& drawing, const ImportOptions& options) {
  if (drawing.strokes.empty()) throw Refusal({drawing.file, 0, "nothing is drawn in it"});
  Plan plan{.file = drawing.file, .contents = contents_of(drawing)};
  LayerRoles roles = roles_of(drawing, options, plan);
  choose_rooms_or_walls(drawing, options, roles);
  describe_roles(roles, plan);
  const std::array<glm::dvec2, 2> extent = measure_plan(drawing, roles, options, plan);
  // Keys and title blocks lie away from the building.
  const auto is_near = [&](glm::dvec2 point) {
    return glm::distance(point, glm::clamp(point, extent[0], extent[1])) * plan.unit_m < 5;
  };
  std::size_t points = 0;
  for (const Stroke& stroke : drawing.strokes) {
    const auto role = roles.find(stroke.layer);
    if (role == roles.end() || !std::ranges::all_of(stroke.points, is_near)) continue;
    plan.layers[static_cast<std::size_t>(role->second)].push_back(figure_of(stroke, plan));
    points += stroke.points.size();
  }
  if (points > kMostUsedPoints)
    plan.refuse(fmt::format("the layers in use have {} points, and the limit is {}; save one ward alone",
                            points, kMostUsedPoints));
  return plan;
}

}  // namespace wardsim::importing
