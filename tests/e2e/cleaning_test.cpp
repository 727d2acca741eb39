#include <fmt/core.h>

#include "base/files.h"
#include "player.h"
#include "support/catch.h"
#include "tiny_install.h"

namespace wardsim {
namespace {

/// A monitor in the tiny ward's one room: a screen with two strokes, then a dial.
constexpr std::string_view kMonitorAlone = R"(<cleaning version="1" title="One monitor">
  <ward file="ward.xml" room="R1"/>
  <trainee at="3 4.4" turn="90"/>
  <equipment file="assets/equipment/monitor.xml" at="3 7.2" turn="-90"/>
  <evaluation><criterion id="areas" row="1 1"/><criterion id="electronics" row="1 1"/></evaluation>
</cleaning>)";

void point_at_area(Player& player, int area, int step) {
  const std::string place = player.traced(fmt::format("control area.{}.{}", area, step));
  const std::size_t space = place.find(' ');
  player.xdotool({"mousemove", place.substr(0, space), place.substr(space + 1), "sleep", "0.1"});
}

void stroke_along(Player& player, int area) {
  point_at_area(player, area, 0);
  player.xdotool({"mousedown", "1"});
  player.await("stroke", "down");
  for (int step = 1; step <= 8; ++step) point_at_area(player, area, step);
  player.xdotool({"mouseup", "1"});
  player.await("stroke", "up");
}

}  // namespace

TEST_CASE("a student wipes a screen with the mouse, misses the dial, and finds it under the lamp") {
  const TinyInstall install;
  require(write_file(install.path("monitor.xml"), kMonitorAlone));
  Player player(install.program(),
                {"cleaning", "train", "--scenario", install.path("monitor.xml"), "--mode", "practice"});
  player.await("screen", "cleaning");
  player.click("cleaning.practise");
  player.await("screen", "cleaning-play");
  CHECK(player.traced("control cleaning.exam").empty());

  player.click("surface.0");
  player.await("at", "0");
  stroke_along(player, 0);
  CHECK(player.traced("areas-done") == "1");
  player.press({"Escape"});
  player.await("screen", "paused");
  player.click("pause.resume");
  player.await("screen", "cleaning-play");
  stroke_along(player, 1);
  player.await("surfaces-done", "1");

  // Two areas of three, and one electronic component of two, weighted alike.
  player.click("cleaning.finish");
  player.click("pause.sure.yes");
  player.await("screen", "cleaning-results");
  CHECK(player.traced("score") == "58%");

  player.click("feedback.menu");
  player.await("screen", "menu");
  player.click("menu.history");
  player.click("history.session.0");
  player.await("screen", "cleaning-results");
  player.click("cleaning.marker");
  player.await("screen", "cleaning-marker");
  CHECK(player.traced("glowing") == "1");
}

TEST_CASE("an instructor sets a cleaning exam in the window, and a student runs out of time in it") {
  const TinyInstall install;
  std::string room(kMonitorAlone);
  room.insert(room.find('>') + 1, "<session time-limit='2'/>");
  require(write_file(install.path("monitor.xml"), room));
  const std::filesystem::path exam = install.path("week.cleaning");
  {
    Player instructor(install.program(), {"cleaning", "train", "--scenario", install.path("monitor.xml")});
    instructor.click("cleaning.set");
    instructor.await("screen", "cleaning-terms");
    instructor.type("Week 4");
    instructor.click("instructor.save.save");
    instructor.await("screen", "cleaning-save");
    instructor.settle();
    instructor.press(std::vector<std::string>(std::string_view("Week-4.cleaning").size(), "BackSpace"));
    instructor.type(exam);
    instructor.press({"Return"});
    instructor.await("saved", "week.cleaning");
  }
  Player student(install.program(), {"cleaning", "train", "--scenario", exam, "--trainee", "Ada"});
  student.await("screen", "cleaning");
  student.await("exercise", "Week 4");
  student.settle();
  CHECK_THAT(student.traced("controls"),
             !Catch::Contains("cleaning.practise") && !Catch::Contains("cleaning.set"));
  student.click("cleaning.exam");
  student.await("screen", "cleaning-results");
  student.await("score", "0%");
}

}  // namespace wardsim
