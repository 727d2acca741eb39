#include "sim/crowd/people_file.h"

#include <array>
#include <map>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "base/table.h"
#include "base/text.h"
#include "model/floor/walls.h"

namespace wardsim {
namespace {

constexpr std::array<Column, 8> kPeopleColumns{{{"agent", true, "id person name agentid"},
                                                {"x_m", true, "x startx startxm"},
                                                {"y_m", true, "y starty startym"},
                                                {"goal_x_m", true, "goalx"},
                                                {"goal_y_m", true, "goaly"},
                                                {"speed_mps", true, "speed speedms"},
                                                {"start_s", true, "start starttime"},
                                                {"radius_m", false, "radius"}}};

/// Anywhere beyond this is as far off the floor as need be, and still fits a float.
Vec2 on_plan(const MappedFloor& map, glm::dvec2 point) {
  return map.to_plan(glm::clamp(point, map.origin - 2 * kWidestFloorM, map.origin + 2 * kWidestFloorM));
}

CrowdMember pedestrian_of(const TableRow& row, const MappedFloor& map, const Walls& walls) {
  const glm::dvec2 start{row.number("x_m"), row.number("y_m")};
  CrowdMember person{.start = on_plan(map, start),
                     .goal = on_plan(map, {row.number("goal_x_m"), row.number("goal_y_m")}),
                     .speed_mps = static_cast<float>(row.number_in("speed_mps", 0.05, kTopSpeedMps)),
                     .start_s = row.number_in("start_s", 0, kLatestStartS, 0),
                     .radius_m = static_cast<float>(row.number_in("radius_m", 0.05, 1, kBodyRadiusM)),
                     .name = row.text("agent"),
                     .line = row.line()};
  constexpr float kOnTheEdgeM = 0.0004f;
  if (!walls.on_floor(person.start) && walls.clearance_m(person.start, 1) > kOnTheEdgeM)
    row.refuse(
        fmt::format("agent {} starts at ({} {}), outside the floor", cited(person.name), start.x, start.y));

  return person;
}

}  // namespace

Result<std::vector<CrowdMember>> read_pedestrians(const std::filesystem::path& path, const MappedFloor& map) {
  return attempt([&] {
    const Walls walls(map.floor);
    std::vector<CrowdMember> people;
    std::map<std::string, int> lines;
    read_table(path, kPeopleColumns, [&](const TableRow& row) {
      if (people.size() == kMostPedestrians)
        row.refuse(fmt::format("there are more than {} people", kMostPedestrians));
      people.push_back(pedestrian_of(row, map, walls));
      const auto [first, is_new] = lines.emplace(people.back().name, row.line());
      if (!is_new)
        row.refuse(fmt::format("agent {} is already on line {}; give each person a name of their own",
                               cited(first->first), first->second));
    });
    return people;
  });
}

}  // namespace wardsim
