#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/files.h"
#include "support/catch.h"
#include "support/program.h"
#include "support/stages.h"

namespace wardsim {

TEST_CASE("simulate writes the same bytes twice, and moments finds its opportunities in its touches") {
  const auto [scenario, rules] =
      GENERATE(table<std::string, std::string>({{"classic", "who"}, {"in-out", "in-out"}}));
  const Scratch scratch;
  for (const std::string folder : {"a", "b"})
    REQUIRE(run_wardsim({"simulate", "--scenario", shipped_path("scenarios/" + scenario + ".xml"), "--start",
                         "7200", "--duration", "900", "--tracks", "2", "--out", scratch.path(folder)})
                .exit_code == 0);
  for (const std::string name : {"crossings.csv", "touches.csv", "opportunities.csv", "tracks.csv",
                                 "rooms.csv", "visitors.csv", "walkable.wkt", "summary.json"})
    CHECK((require(read_file(scratch.path("a/" + name))) == require(read_file(scratch.path("b/" + name)))));

  const std::string opportunities = require(read_file(scratch.path("a/opportunities.csv")));
  CHECK(run_wardsim({"moments", scratch.path("a/touches.csv"), "--rules", rules}).out == opportunities);
  const auto summary = nlohmann::json::parse(require(read_file(scratch.path("a/summary.json"))));
  CHECK(summary["opportunities"] == std::ranges::count(opportunities, '\n') - 1);
  CHECK(summary["opportunities"] > 10);
}

TEST_CASE(
    "simulate reports logged events only, as the log spells them, and says what it repaired and mapped") {
  const Scratch scratch;
  const auto log =
      scratch.write("log.csv", visit_rows("\"Smith, J\"", "Bay 3", 10, 50) + "60,=7,Nurse,ENTER,Bay 3,\n");
  const Outcome outcome = run_wardsim({"simulate", "--log", log, "--out", scratch.path("out")});
  REQUIRE(outcome.exit_code == 0);
  CHECK_THAT(outcome.err, Catch::Contains("Bay 3 to RCP.4031") && Catch::Contains("log.csv:3:"));
  const std::string crossings = require(read_file(scratch.path("out/crossings.csv")));
  CHECK_THAT(crossings,
             Catch::StartsWith("agent,event,room,logged_s,actual_s\n\"Smith, J\",ENTER,Bay 3,10,") &&
                 Catch::Contains("\n'=7,ENTER,Bay 3,60,"));
  CHECK(std::ranges::count(crossings, '\n') == 4);
  CHECK_FALSE(std::filesystem::exists(scratch.path("out/tracks.csv")));
}

TEST_CASE("simulate plays the exhibition with no log, until all its visitors have left") {
  const Scratch scratch;
  const Outcome outcome = run_wardsim({"simulate", "--scenario", shipped_path("scenarios/exhibition.xml"),
                                       "--tracks", "0.2", "--out", scratch.path()});
  REQUIRE(outcome.exit_code == 0);
  CHECK_THAT(outcome.out, Catch::Contains("30, with 120 stays at 4 points"));
  const std::string stays = require(read_file(scratch.path("visitors.csv")));
  CHECK_THAT(stays, Catch::StartsWith("agent,point,rank,arrive_s,leave_s,x_m,y_m\nvisitor-"));
  CHECK(std::ranges::count(stays, '\n') == 1 + 30 * 4);
  CHECK_THAT(require(read_file(scratch.path("tracks.csv"))), Catch::Contains(",visitor-30,visitor,"));
  CHECK(require(read_file(scratch.path("touches.csv"))) == "time_s,agent,event,zone\n");
}

TEST_CASE("bad input exits with 1 and bad usage with 2") {
  const Scratch scratch;
  const Outcome missing = run_wardsim({"simulate", "--log", "gone.csv", "--out", "out"});
  CHECK(missing.exit_code == 1);
  CHECK_THAT(missing.err, Catch::Contains("gone.csv: cannot read"));
  CHECK(run_wardsim({"simulate", "--start", "999999", "--out", "out"}).exit_code == 1);
  CHECK(run_wardsim({"simulate", "--duration", "nan", "--out", "out"}).exit_code == 2);
  CHECK(run_wardsim({"simulate"}).exit_code == 2);
  CHECK_THAT(run_wardsim({"simulate", "--duration", "1e9", "--out", scratch.path("long")}).err,
             Catch::Contains("up to 14 days"));

  const Outcome broken =
      run_wardsim({"ward", "check", scratch.write("w.xml", "<ward version='1'>\n<lift/></ward>")});
  CHECK(broken.exit_code == 1);
  CHECK_THAT(broken.err, Catch::Contains("w.xml:2: <ward> has no element <lift>"));
  CHECK_THAT(run_wardsim({"ward", "check", shipped_path("assets/wards/default.xml")}).out,
             Catch::Contains("26, with 30 beds"));
}

}  // namespace wardsim
