#include "model/cleaning/strokes_file.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "base/names.h"
#include "base/table.h"
#include "base/text.h"
#include "model/cleaning/exercise.h"

namespace wardsim::cleaning {
namespace {

constexpr std::array<Column, 8> kStrokeColumns{{{"time_s", true, "time t seconds"},
                                                {"tool"},
                                                {"x_m", true, "x"},
                                                {"y_m", true, "y"},
                                                {"z_m", true, "z"},
                                                {"dx"},
                                                {"dy"},
                                                {"dz"}}};
constexpr std::size_t kMostPoses = 1'000'000;
constexpr double kFarthestPoseM = 1000;
/// All of the path is judged, so this bounds the work. It is nearly 3 m/s for an hour.
constexpr double kLongestSweepM = 10'000;

Ray ray_in(const TableRow& row) {
  const auto triple = [&](std::string_view x, std::string_view y, std::string_view z) {
    const auto number = [&](std::string_view column) {
      return row.number_in(column, -kFarthestPoseM, kFarthestPoseM);
    };
    return Vec3{number(x), number(y), number(z)};
  };
  const Ray ray{triple("x_m", "y_m", "z_m"), triple("dx", "dy", "dz")};
  const float length = glm::length(ray.direction);
  if (length < 1e-6f) row.refuse("dx, dy and dz are all 0, so the tool points nowhere");
  // One that is of unit length but for rounding is kept to the bit.
  return std::abs(length - 1) < 1e-4f ? ray : Ray{ray.from, ray.direction / length};
}

ToolPose pose_in(const TableRow& row) {
  const std::optional<Tool> tool = value_named<Tool>(kToolNames, keyword(row.cell("tool")));
  if (!tool)
    row.refuse(fmt::format("the tool is {}, but must be spray, wipe or none", cited(row.cell("tool"))));
  return {row.number("time_s"), *tool, *tool == Tool::None ? Ray{} : ray_in(row)};
}

double to_places(double value, double scale) { return std::round(value * scale) / scale + 0.0; }

Vec3 to_places(Vec3 v, double scale) {
  return Vec3{to_places(v.x, scale), to_places(v.y, scale), to_places(v.z, scale)};
}

}  // namespace

Result<std::vector<ToolPose>> read_strokes(const Sheet& sheet) {
  return attempt([&] {
    std::vector<ToolPose> poses;
    double swept_m = 0;
    read_table(sheet, kStrokeColumns, [&](const TableRow& row) {
      const ToolPose pose = poses.emplace_back(pose_in(row));
      if (poses.size() == 1) return;
      const ToolPose& last = poses[poses.size() - 2];
      if (pose.time_s < last.time_s)
        row.refuse(
            fmt::format("the time goes back from {} to {}; sort the rows by time", last.time_s, pose.time_s));
      if (pose.time_s - poses.front().time_s > kLongestCleaningS)
        row.refuse(
            fmt::format("a cleaning lasts at most {} s; are these times in seconds?", kLongestCleaningS));
      if (poses.size() > kMostPoses) row.refuse(fmt::format("the limit is {} rows", kMostPoses));
      if (pose.tool != Tool::None && pose.tool == last.tool) swept_m += sweep_m(last.ray, pose.ray, 1);
      if (swept_m > kLongestSweepM)
        row.refuse(
            fmt::format("the strokes pass the limit of {} km; are these metres?", kLongestSweepM / 1000));
    });
    return poses;
  });
}

std::string strokes_csv(std::span<const ToolPose> poses) {
  std::string csv = "time_s,tool,x_m,y_m,z_m,dx,dy,dz\n";
  for (const auto& [time_s, tool, ray] : poses)
    csv += fmt::format("{:.4f},{},{:.4f},{:.4f},{:.4f},{:.5f},{:.5f},{:.5f}\n", time_s,
                       kToolNames.at(static_cast<std::size_t>(tool)), ray.from.x, ray.from.y, ray.from.z,
                       ray.direction.x, ray.direction.y, ray.direction.z);
  return csv;
}

ToolPose as_written(const ToolPose& pose) {
  return {to_places(pose.time_s, 1e4), pose.tool,
          pose.tool == Tool::None ? Ray{}
                                  : Ray{to_places(pose.ray.from, 1e4), to_places(pose.ray.direction, 1e5)}};
}

}  // namespace wardsim::cleaning
