#include <fmt/core.h>

#include "base/paths.h"
#include "base/random.h"
#include "model/cleaning/pack.h"
#include "model/cleaning/strokes_file.h"
#include "support/catch.h"
#include "test_rig.h"

namespace wardsim::cleaning {
namespace {

template <class T>
void check_refused(const Result<T>& result, int line, const std::string& cause) {
  REQUIRE_FALSE(result);
  CHECK(result.error().line == line);
  CHECK_THAT(result.error().message, Catch::Contains(cause));
}

Result<std::vector<ToolPose>> strokes_in(std::string csv) {
  return read_strokes(Sheet(std::move(csv), "strokes.csv"));
}

}  // namespace

TEST_CASE("the manual's example of equipment is read") {
  const Equipment commode = require(read_equipment(shipped_path("docs/examples/commode.xml")));
  REQUIRE(commode.components.size() == 3);
  CHECK(commode.components[0].electronic);
  CHECK_FALSE(commode.components[1].electronic);
  // The twin of the left wheel's hoop, 0.34 m out.
  CHECK(signed_distance_m(commode.shapes.back(), {-0.34, 0.45, -0.05}) == Approx(-0.008).margin(1e-5));
}

TEST_CASE("a mistake in equipment is refused at its line") {
  const auto [contents, cause] = GENERATE(table<std::string, std::string>({
      {R"(<component id="a"><quad at="0 1 0.007" size="0.2 0.2"/><point/></component>)",
       "must lie on a shape"},
      {R"(<component id="a"><circle at="1.45 1 0" radius="0.1"/><point/></component>)",
       "must lie on a shape"},
      {R"(<component id="a"><band at="0 1 0" radius="0.1" width="0.05"/><point/></component>)",
       "must lie on a shape"},
      {R"(<component id="a"><quad at="0 1 0" yaw="180" size="0.2 0.2"/><point/></component>)",
       "face the right way"},
      {R"(<component id="a"><quad at="0 1 0" corners="0 0, 0.4 0, 0.1 0.1, 0 0.4"/><point/></component>)",
       "convex"},
      {R"(<component id="a"><quad at="0 1 0" corners="0 0, 0 0.4, 0.4 0.4, 0.4 0"/><point/></component>)",
       "anticlockwise"},
      {R"(<component id="a"><point/></component>)", "exactly one"},
      {panel("a", 0, ""), "1 to 20 sensitive areas"},
      {panel("a", 0, R"(<segment from="0 0" to="0.5 0"/>)"), "off the edge"},
      {panel("a", 0, R"(<segment from="0 0" to="0 0"/>)"), "no longer than its tolerance"},
      {panel("a", 0, R"(<curve from="0" to="90"/>)"), "takes <curve>"},
      {panel("a", 0, R"(<point tolerance="0"/>)"), "'tolerance' is 0"},
      {panel("a", 0, "<point/>") + panel("a", 1, "<point/>"), "already a component"},
      {R"(<box size="500 60 500"/>)", "are these metres?"},
      {R"(<box size="1 1 1" material="tin"/>)", "no <material>"},
      {R"(<material id="tin" colour="silver"/>)", "hexadecimal"},
      {R"(<disc axis="0 0 0" radius="1" height="1"/>)", "same place"},
      {R"(<tube path="0 0 0, 0.001 0 0" radius="0.01"/>)", "repeats a point"},
      {R"(<tube path="0 0 0, 0.5 0 0, 0.2 0 0" radius="0.01"/>)", "doubles back"},
      {R"(<ball radius="1" colour="red"/>)", "no attribute 'colour'"},
  }));
  CAPTURE(contents);
  check_refused(read_equipment_text(board_with(contents), "board.xml"), 2, cause);
}

TEST_CASE("mirrors within mirrors stop at the limit") {
  std::string shapes = R"(<ball radius="1"/>)";
  for (int i = 0; i < 40; ++i) shapes = fmt::format(R"(<group mirror="yes">{}</group>)", shapes);
  check_refused(read_equipment_text(board_with(shapes), "board.xml"), 2, "the limit is 1000 shapes");
}

TEST_CASE("a mistake in a cleaning scenario is refused at its line") {
  const auto [settings, cause] = GENERATE(table<std::string, std::string>({
      {R"(<equipment file="nothing.xml" at="1 1"/>)", "there is no file"},
      {R"(<equipment file="board.xml" at="1 2"/>)", "another 'id'"},
      {R"(<equipment id="b" file="board.xml" at="9 1"/>)", "outside the room"},
      {R"(<order><step equipment="bed"/></order>)", "no equipment \"bed\""},
      {R"(<order><step equipment="board" component="z"/></order>)", "no component \"z\""},
      {R"(<order><step equipment="board"/><step equipment="board" component="a"/></order>)",
       "in the order already"},
      {R"(<spray speed="2 1"/>)", "a least"},
      {R"(<session pass-mark="80"/>)", "from 0 to 1"},
  }));
  CAPTURE(settings);
  const Scratch scratch;
  check_refused(read_exercise(write_rig(scratch, board_with(panel("a", 0, "<point/>")),
                                        settings + std::string(kEveryCriterion))),
                2, cause);
}

TEST_CASE("a scenario may give its own order, and leave components out") {
  const auto exercise = rig_of(
      board_with(panel("a", -1, "<point/>") + panel("b", 0, "<point/>") + panel("c", 1, "<point/>")),
      R"(<order><step equipment="board" component="c"/><step equipment="board" component="a"/></order>)");
  REQUIRE(exercise->components.size() == 2);
  CHECK(exercise->label_of(ComponentId(0)) == "Board: c");
}

TEST_CASE("a pack opens with none of its files, on the instructor's terms") {
  const Terms terms{"Week 4 <\"&\">", true, 0.85, 300};
  const Scratch scratch;
  const std::string bytes = require(pack(*rig_of(board_with(panel("a", 0, "<point/>"))), terms));
  const auto exercise = require(read_exercise(scratch.write("renamed by a course site", bytes)));
  CHECK(exercise->title == terms.title);
  CHECK(exercise->is_exam == true);
  CHECK(exercise->pass_mark == 0.85);
  CHECK(exercise->time_limit_s == 300);
  CHECK(Hand(exercise).press({0, 1}).component().is_processed);
  CHECK_FALSE(read_exercise(scratch.write("cut.cleaning", bytes.substr(0, bytes.size() / 2))));
}

TEST_CASE("strokes are read back to the bit") {
  Random random(5);
  std::vector<ToolPose> poses;
  poses.reserve(300);
  const auto somewhere = [&] {
    return Vec3{random.between(-60, 60), random.between(-3, 3), random.between(-60, 60)};
  };
  for (int i = 0; i < 300; ++i)
    poses.push_back(
        as_written({i / 61.0, static_cast<Tool>(i % 3), {somewhere(), glm::normalize(somewhere())}}));
  const std::vector<ToolPose> read = require(strokes_in(strokes_csv(poses)));
  CHECK(std::ranges::equal(read, poses, [](const ToolPose& a, const ToolPose& b) {
    return a.time_s == b.time_s && a.tool == b.tool && a.ray.from == b.ray.from &&
           a.ray.direction == b.ray.direction;
  }));
}

TEST_CASE("strokes may have any length of direction, and no place while the tool is off") {
  const std::vector<ToolPose> poses = require(strokes_in("0,Spray,1,1,1,0,0,-5\n1,none\n"));
  REQUIRE(poses.size() == 2);
  CHECK(poses[0].ray.direction == Vec3(0, 0, -1));
}

TEST_CASE("a mistake in strokes is refused at its line") {
  const auto [row, cause] = GENERATE(table<std::string, std::string>({
      {"4,spray,0,0,0,0,0,1", "goes back"},
      {"6,mop,0,0,0,0,0,1", "spray, wipe or none"},
      {"6,spray,0,0,0,0,0,0", "points nowhere"},
      {"6,spray,0,x,0,0,0,1", "y_m"},
      {"6000,spray,0,0,0,0,0,1", "at most 3600 s"},
  }));
  check_refused(strokes_in("time_s,tool,x_m,y_m,z_m,dx,dy,dz\n5,spray,0,0,0,0,0,1\n" + row + "\n"), 3, cause);
}

}  // namespace wardsim::cleaning
