#include "test_rig.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <glm/common.hpp>

namespace wardsim::cleaning {
namespace {

constexpr std::string_view kRigWard = R"(<ward version="1" name="Rig">
  <room-type id="room" use="utility" outline="0 0, 4 0, 4 4, 0 4">
    <door at="1 0" width="1.3"/>
    <fixture kind="lockers" at="4 1" turn="180"/>
  </room-type>
  <area name="Corridor" outline="0 -3.15, 4 -3.15, 4 -0.15, 0 -0.15"><exit at="0 -1.5" width="1.6"/></area>
  <room name="R1" type="room" at="0 0" turn="0"/>
  <entrance at="1 -1.5" turn="0"/>
</ward>)";

}  // namespace

std::string board_with(std::string_view contents) {
  return fmt::format(
      "<equipment version=\"1\" name=\"Board\"><box at=\"0 1.25 -0.01\" size=\"3 1.5 0.02\"/>"
      "<solid from=\"-1.5 0 -0.1\" to=\"1.5 2 0\"/>\n{}</equipment>",
      contents);
}

std::string panel(std::string_view id, float x, std::string_view areas, std::string_view attributes) {
  return fmt::format(R"(<component id="{}" {}><quad at="{} 1 0" size="0.8 0.8"/>{}</component>)", id,
                     attributes, x, areas);
}

std::filesystem::path write_rig(const Scratch& scratch, std::string_view equipment,
                                std::string_view settings) {
  scratch.write("ward.xml", kRigWard);
  scratch.write("board.xml", equipment);
  return scratch.write("room.xml",
                       fmt::format(R"(<cleaning version="1" title="Rig"><ward file="ward.xml" room="R1"/>)"
                                   R"(<trainee at="1 1"/><equipment file="board.xml" at="2 3" turn="-90"/>)"
                                   "\n{}</cleaning>",
                                   settings));
}

std::shared_ptr<const Exercise> rig_of(std::string_view equipment, std::string_view rules) {
  return require(read_exercise(write_rig(Scratch(), equipment, fmt::format("{}{}", rules, kEveryCriterion))));
}

Vec3 in_room(Vec3 point) { return point + Vec3(2, 0, -3); }

double score_for(const Tracker& tracker, Criterion criterion) {
  const std::vector<Mark> marks = mark(tracker).criteria;
  return std::ranges::find(marks, criterion, [](const Mark& one) { return one.weight.criterion; })->score;
}

Hand& Hand::trace(const std::function<Vec3(float)>& path, double seconds) {
  const int steps = std::max(static_cast<int>(std::lround(seconds * poses_per_s)), 1);
  for (int i = 0; i <= steps; ++i) {
    aim_ = path(static_cast<float>(i) / steps);
    const Ray ray{in_room(nozzle(aim_)), glm::normalize(aim_ - nozzle(aim_))};
    tracker.feed(poses.emplace_back(ToolPose{time_s_ + seconds * i / steps, tool, ray}));
  }
  time_s_ = poses.back().time_s;
  return *this;
}

Hand& Hand::press(Vec2 at, double seconds) {
  return trace([&](float) { return Vec3(at, 0); }, seconds);
}

Hand& Hand::move(Vec2 to, float speed_mps) {
  const Vec3 from = aim_;
  return trace([&](float share) { return glm::mix(from, Vec3(to, 0), share); },
               glm::distance(from, Vec3(to, 0)) / speed_mps);
}

Hand& Hand::release(double seconds) {
  tracker.feed(poses.emplace_back(ToolPose{time_s_}));
  time_s_ += seconds;
  return *this;
}

}  // namespace wardsim::cleaning
