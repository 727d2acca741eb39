#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/files.h"
#include "base/paths.h"
#include "small_drill.h"
#include "support/catch.h"
#include "support/program.h"

namespace wardsim {
namespace {

/// The folder that one run of the command leaves.
class DrillOutput {
 public:
  DrillOutput(const std::filesystem::path& drill, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"drill", "--scenario", drill, "--out", scratch_.path()});
    const Outcome outcome = run_wardsim(flags);
    INFO(outcome.err);
    REQUIRE(outcome.exit_code == 0);
  }

  std::string operator[](std::string_view file) const { return require(read_file(scratch_.path(file))); }
  nlohmann::json summary() const { return nlohmann::json::parse((*this)["summary.json"]); }

 private:
  Scratch scratch_;
};

std::filesystem::path first_case() { return shipped_path("scenarios/drills/crowd-near.xml"); }

}  // namespace

TEST_CASE("a drill's files are the same at any thread count, and each run has the next seed") {
  const DrillOutput one(first_case(), {"--runs", "6", "--seed", "4", "--threads", "1"});
  const DrillOutput many(first_case(), {"--runs", "6", "--seed", "4"});
  for (const char* file :
       {"people.csv", "runs.csv", "sensors.csv", "tracks.csv", "summary.json", "report.html"})
    CHECK(one[file] == many[file]);
  CHECK_THAT(one["people.csv"], Catch::StartsWith("run,agent,aware_s,out_s,exit,"));
  CHECK_THAT(one["tracks.csv"], Catch::StartsWith("time_s,agent,role,x_m,y_m,heading_deg,speed_mps,state,"));
  CHECK(std::ranges::count(one["people.csv"], '\n') == 1 + 6 * 40);

  const std::string alone = DrillOutput(first_case(), {"--seed", "6"})["runs.csv"];
  CHECK_THAT(one["runs.csv"], Catch::Contains("\n3," + alone.substr(alone.find("\n1,") + 3)));
}

TEST_CASE("the flags for route costs override the file, and --compare runs the other three") {
  const nlohmann::json plain = DrillOutput(first_case(), {"--no-crowding", "--no-hazards"}).summary();
  const DrillOutput compared(first_case(), {"--compare"});
  const nlohmann::json usual = compared.summary();
  CHECK(plain["exits"] != usual["exits"]);
  REQUIRE(usual["alternatives"].size() == 3);
  CHECK(usual["alternatives"][2]["evacuation_s"] == plain["evacuation_s"]);
  CHECK_THAT(compared["report.html"], Catch::Contains("Route costs compared"));
}

TEST_CASE("the report names the trapped and the stale, keeps text as text, and says what it is not") {
  const Scratch scratch;
  const DrillOutput output(write_small_drill(scratch, R"(
    <sensor id="hall" kind="smoke" at="5 1.5"/><sensor id="dead" kind="temperature" at="2 1.5" stale-after="3"/>
    <script><close t="0" door="West"/><fail t="1" sensor="dead"/><reading t="8" sensor="hall" value="50"/></script>
    <person name="=&lt;script>" at="4 1"/>)"),
                           {});
  const nlohmann::json summary = output.summary();
  CHECK(summary["trapped"] == 1);
  CHECK(summary["evacuation_s"].is_null());
  CHECK(summary["left_behind"][0]["agent"] == "=<script>");
  CHECK(summary["stale"][0]["sensor"] == "dead");
  CHECK_THAT(output["people.csv"], Catch::Contains("'=<script>") && Catch::Contains(",trapped,"));
  CHECK_THAT(output["report.html"], Catch::Contains("Who did not get out") &&
                                        Catch::Contains("not a fire-safety certification") &&
                                        !Catch::Contains("<script>") && !Catch::Contains("<b>Small"));
}

TEST_CASE("readings from a file, or a fire that is placed, sound the alarm") {
  const Scratch scratch;
  const auto drill =
      write_small_drill(scratch, R"(<sensor id="hall" kind="smoke" at="5 1.5"/><person name="A" at="2 1"/>)");
  CHECK(DrillOutput(drill, {}).summary()["alarm_s"].is_null());
  const auto readings = scratch.write("readings.csv", "id,value,timestamp\nhall,0,1\nhall,50,7\n");
  CHECK(DrillOutput(drill, {"--readings", readings}).summary()["alarm_s"]["median"] == 7);
  CHECK(DrillOutput(drill, {"--fire", "6,1"}).summary()["out"] == 1);
}

TEST_CASE("a drill that cannot be run is refused, and writes nothing") {
  const Scratch scratch;
  const std::string out = scratch.path("out");
  const std::string drill = first_case();
  CHECK(run_wardsim({"drill", "--scenario", drill}).exit_code == 2);
  CHECK(run_wardsim({"drill", "--scenario", drill, "--out", out, "--runs", "0"}).exit_code == 2);
  CHECK(run_wardsim({"drill", "--scenario", drill, "--out", out, "--fire", "-50,-50"}).exit_code == 1);
  CHECK(run_wardsim({"drill", "--scenario", scratch.path("none.xml"), "--out", out}).exit_code == 1);
  CHECK_FALSE(std::filesystem::exists(out));
}

}  // namespace wardsim
