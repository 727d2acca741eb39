#include <fstream>

#include "base/files.h"
#include "player.h"
#include "support/catch.h"
#include "support/program.h"
#include "tiny_install.h"

namespace wardsim {

TEST_CASE("an instructor watches a drill, places the fire, and gets the report that the command gives") {
  const TinyInstall install;
  const std::filesystem::path drill = install.path("scenarios/drills/small.xml");
  require(write_file(drill, R"(<drill version="1" title="Small" limit="120">
    <ward file="../../ward.xml"/>
    <sensor id="hall" kind="smoke" at="3 2"/>
    <hazard kind="fire" at="6.5 0.5" t="60"/>
    <person name="Ana" at="2 1"/><person name="Ben" at="4 1"/>
  </drill>)"));
  Player player(install.program(), {});
  player.await("screen", "menu");
  player.click("menu.drills");
  player.click("drills.small");
  player.await("drill-person", "Ana");
  player.click("drill.play");
  player.await("drill-playing", "no");
  player.click("drill.next");
  player.await("drill-person", "Ben");

  player.click("drill.fire");
  player.click("drill.room.R1");
  player.await("drill-playing", "yes");
  player.click("drill.results");
  player.await("drill-report", [](const std::string& file) { return file.ends_with("report.html"); });
  const std::filesystem::path folder = std::filesystem::path(player.traced("drill-report")).parent_path();
  const std::string name = folder.filename();
  REQUIRE(name.starts_with("seed-1-fire-"));
  const Outcome outcome = run_command({install.program(), "drill", "--scenario", drill, "--fire",
                                       name.substr(name.find("fire-") + 5), "--out", install.path("out")});
  REQUIRE(outcome.exit_code == 0);
  for (const char* file : {"people.csv", "tracks.csv", "report.html"})
    CHECK(require(read_file(folder / file)) == require(read_file(install.path("out") / file)));

  player.click("drill.results.leave");
  player.await("screen", "drills");
}

TEST_CASE("a drill that is watched with live readings keeps its files when the viewer leaves early") {
  const TinyInstall install;
  require(write_file(install.path("live.xml"), R"(<drill version="1">
    <ward file="ward.xml"/><sensor id="hall" kind="smoke" at="3 2"/><person name="Ana" at="5 1" delay="500"/>
  </drill>)"));
  REQUIRE(run_command({"mkfifo", install.path("pipe")}).exit_code == 0);
  Player player(install.program(), {"drill", "--scenario", install.path("live.xml"), "--watch", "--readings",
                                    install.path("pipe"), "--out", install.path("out")});
  player.await("drill-alarms", "0");
  std::ofstream(install.path("pipe")) << "hall,50," << player.traced("drill-time") << "\n";
  player.await("drill-alarms", "1");
  player.click("drill.back");
  player.await("screen", "menu");
  CHECK_THAT(require(read_file(install.path("out/sensors.csv"))), Catch::Contains(",hall,alarm,50"));
}

}  // namespace wardsim
