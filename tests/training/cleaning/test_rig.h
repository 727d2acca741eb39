// A room with one piece of equipment whose measures are known, and a hand to move a tool over it.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "sim/cleaning/marking.h"
#include "support/scratch.h"

namespace wardsim::cleaning {

/// A board that fills x from -1.5 to 1.5 and y from 0.5 to 2, with its face in the plane z = 0.
std::string board_with(std::string_view contents);
/// 0.8 m square, on the board about (x, 1).
std::string panel(std::string_view id, float x, std::string_view areas, std::string_view attributes = "");

constexpr std::string_view kEveryCriterion = R"(<evaluation>
  <group name="What" row="1 1">
    <criterion id="areas" row="1 1 1 1 1"/><criterion id="coverage" row="1 1 1 1 1"/>
    <criterion id="contact" row="1 1 1 1 1"/><criterion id="order" row="1 1 1 1 1"/>
    <criterion id="area-order" row="1 1 1 1 1"/>
  </group>
  <group name="How" row="1 1">
    <criterion id="strokes" row="1 1 1 1 1"/><criterion id="length" row="1 1 1 1 1"/>
    <criterion id="angle" row="1 1 1 1 1"/><criterion id="speed" row="1 1 1 1 1"/>
    <criterion id="electronics" row="1 1 1 1 1"/>
  </group></evaluation>)";

/// Writes room.xml with its ward and equipment. The equipment's axes are the world's; `settings` is on
/// line 2.
std::filesystem::path write_rig(const Scratch& scratch, std::string_view equipment,
                                std::string_view settings = kEveryCriterion);
std::shared_ptr<const Exercise> rig_of(std::string_view equipment, std::string_view rules = "");

/// From the equipment's model space.
Vec3 in_room(Vec3 point);
/// The score for one criterion.
double score_for(const Tracker& tracker, Criterion criterion);

/// Its points are in the equipment's model space.
class Hand {
 public:
  explicit Hand(std::shared_ptr<const Exercise> exercise) : tracker(std::move(exercise)) {}

  /// Aims at `path(0)` to `path(1)` over this time, and keeps the button down.
  Hand& trace(const std::function<Vec3(float)>& path, double seconds);
  /// On the board.
  Hand& press(Vec2 at, double seconds = 0.1);
  Hand& move(Vec2 to, float speed_mps = 0.2f);
  Hand& release(double seconds = 0.5);
  Hand& stroke(Vec2 from, Vec2 to, float speed_mps = 0.2f) {
    return press(from).move(to, speed_mps).release();
  }

  const ComponentProgress& component(std::size_t index = 0) const {
    return tracker.progress(ComponentId(index));
  }
  const AreaProgress& area(std::size_t index = 0) const { return component().areas.at(index); }

  Tracker tracker;
  std::vector<ToolPose> poses;
  Tool tool = Tool::Spray;
  double poses_per_s = 60;
  /// Where the tool is, for the point that it is aimed at.
  std::function<Vec3(Vec3)> nozzle = [](Vec3 aim) { return aim + Vec3(0, 0, 0.5f); };

 private:
  double time_s_ = 0;
  Vec3 aim_{0};
};

}  // namespace wardsim::cleaning
