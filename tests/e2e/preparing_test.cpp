#include "base/files.h"
#include "base/paths.h"
#include "player.h"
#include "support/catch.h"
#include "support/program.h"
#include "tiny_install.h"

namespace wardsim {
namespace {

void pick_by_typing(Player& player, const std::filesystem::path& path) {
  player.await("step", "asking");
  player.await("typing", "yes");
  player.xdotool({"key", "ctrl+BackSpace", "type", path});
  player.press({"Return"});
}

}  // namespace

TEST_CASE("settings that are changed in the window are in force after a restart") {
  const TinyInstall install;
  {
    Player player(install.program(), {});
    player.await("screen", "menu");
    for (const std::string control : {"menu.settings", "settings.name"}) player.click(control);
    player.type("Ana Silva");
    for (const std::string control : {"settings.tab.keys", "bind.turn-left.key"}) player.click(control);
    player.press({"k"});
    player.click("settings.done");
    player.program().wait_until("the settings file", [&] {
      return read_file(install.path("config/wardsim/settings.xml")).value_or("").find("turn-left") !=
             std::string::npos;
    });
  }
  CHECK_THAT(require(read_file(install.path("config/wardsim/settings.xml"))), Catch::Contains("Ana Silva"));

  Player player(install.program(), {"train", "--skip-introduction"});
  player.await("screen", "playing");
  const std::string heading = player.traced("heading");
  player.xdotool({"keydown", "k"});
  player.await("heading", [&](const std::string& now) { return now != heading; });
  player.xdotool({"keyup", "k"});

  const std::string position = player.traced("position");
  player.press({"m"});
  player.await("pointer", "shown");
  player.click("map.floor");
  player.await("position", [&](const std::string& now) { return now != position; });
}

TEST_CASE("an instructor settles a log's dates, previews it, and saves an assignment that opens") {
  const TinyInstall install;
  require(write_file(
      install.path("export.csv"),
      "Timestamp,Badge,Event,Room\n01/02/2024 08:00:00,N7,IN,Bay 1\n01/02/2024 08:01:00,N7,OUT,Bay 1\n"
      "02/02/2024 09:00:00,N7,IN,Bay 1\n02/02/2024 09:01:00,N7,OUT,Bay 1\n"));
  Player player(install.program(), {});
  player.await("screen", "menu");
  player.click("menu.instructor");
  player.await("step", "log");
  player.click("instructor.log.choose");
  pick_by_typing(player, install.path("export.csv"));
  player.click("instructor.dates.day");
  player.await("step", "log");

  for (const std::string control : {"instructor.step.session", "instructor.rules.1",
                                    "instructor.step.preview", "instructor.preview.speed.5"})
    player.click(control);
  player.await("preview", "120");
  player.click("instructor.step.save");
  player.click("instructor.save.title");
  player.type("Week 3");
  player.click("instructor.save.save");
  pick_by_typing(player, install.path("week-3"));
  player.await("control instructor.save.try", [](const std::string& place) { return !place.empty(); });

  const Outcome shown =
      run_command({install.program(), "assignment", "show", install.path("week-3.assignment")});
  CHECK_THAT(shown.out, Catch::Contains("Week 3") && Catch::Contains("in-out") &&
                            Catch::Contains("export.csv: 1 staff, 1 rooms, 2 visits"));
}

TEST_CASE("an instructor takes in a folder of hand-ins, and saves the class report") {
  const TinyInstall install;
  require(write_file(install.path("hand-ins/first"),
                     require(read_file(shipped_path("tests/training/records/samples/version-1.wardsim")))));
  Player player(install.program(), {});
  player.await("screen", "menu");
  for (const std::string control : {"menu.instructor", "instructor.step.class", "instructor.class.folder"})
    player.click(control);
  pick_by_typing(player, install.path("hand-ins"));
  player.click("instructor.report.html");
  pick_by_typing(player, install.path("report"));
  player.await("step", "class");
  CHECK_THAT(require(read_file(install.path("report.html"))), Catch::Contains("Zoë"));
  player.click("instructor.leave");
  player.await("screen", "menu");
}

}  // namespace wardsim
