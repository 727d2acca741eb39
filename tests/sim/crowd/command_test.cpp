// `wardsim crowd`, run as a user would.
#include <algorithm>
#include <string>

#include "base/files.h"
#include "base/paths.h"
#include "support/catch.h"
#include "support/program.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

constexpr std::string_view kPeopleHeader = "agent,x_m,y_m,goal_x_m,goal_y_m,speed_mps,start_s\n";
/// A room of 10 x 4 m in UTM coordinates, and a closed one beside it.
constexpr std::string_view kMapFloor =
    "MULTIPOLYGON (((691000 5334000, 691010 5334000, 691010 5334004, 691000 5334004, 691000 5334000)),"
    " ((691011 5334000, 691013 5334000, 691013 5334004, 691011 5334004, 691011 5334000)))";

struct CrowdCommand {
  Outcome run(std::string_view rows, std::vector<std::string> more = {}) const {
    more.insert(more.begin(), {"crowd", "--area", scratch.write("floor.wkt", kMapFloor), "--people",
                               scratch.write("people.csv", std::string(kPeopleHeader).append(rows)), "--out",
                               scratch.path("out")});
    return run_wardsim(more);
  }
  std::string output(std::string_view name) const { return require(read_file(scratch.path("out") / name)); }

  Scratch scratch;
};

}  // namespace

TEST_CASE_METHOD(CrowdCommand, "The crowd command writes its results in the floor's own coordinates") {
  const Outcome outcome = run("a<b,691001.1234,5334002,691009,5334002,1,2\n", {"--tracks", "4"});
  REQUIRE(outcome.exit_code == 0);
  CHECK_THAT(outcome.out, Catch::Contains("1 of 1 people arrived"));
  // 7.4 m at 1 m/s, after 2 s.
  CHECK_THAT(output("arrivals.csv"), Catch::StartsWith("agent,arrived_s\na<b,9."));
  CHECK_THAT(output("tracks.csv"),
             Catch::StartsWith("time_s,agent,role,x_m,y_m,heading_deg,speed_mps,state\n"
                               "0,a<b,person,691001.1234,5334002.0000,0.00,0.000,standing\n0.25,"));
  CHECK_THAT(output("walkable.wkt"), Catch::Contains("691010.0000 5334004.0000"));
  CHECK_THAT(output("trajectories.svg"),
             Catch::Contains("<title>a&#60;b: arrived") && Catch::Contains("<polyline"));
}

TEST_CASE_METHOD(CrowdCommand, "An unreachable goal is a warning and an empty arrival") {
  const Outcome outcome =
      run("near,691001,5334001,691002,5334001,1,0\nshut,691001,5334003,691012,5334002,1,0\n");
  CHECK(outcome.exit_code == 0);
  CHECK_THAT(outcome.err,
             Catch::Contains("people.csv:3") && Catch::Contains("shut") && Catch::Contains("unreachable"));
  CHECK_THAT(output("arrivals.csv"), Catch::EndsWith("\nshut,\n"));
  CHECK_FALSE(std::filesystem::exists(scratch.path("out/tracks.csv")));
}

TEST_CASE_METHOD(CrowdCommand, "The run stops at its duration") {
  CHECK(run("a,691001,5334002,691009,5334002,1,0\n", {"--duration", "2", "--tracks", "1"}).exit_code == 0);
  CHECK(output("arrivals.csv") == "agent,arrived_s\na,\n");
  CHECK(std::ranges::count(output("tracks.csv"), '\n') == 4);
}

TEST_CASE_METHOD(CrowdCommand, "A bad person is refused by line and cause, and nothing is written") {
  const auto [row, cause] = GENERATE(
      table<std::string, std::string>({{"b,691010.5,5334002,691009,5334002,1,0", "outside the floor"},
                                       {"b,691002,5334002,691009,5334002,0,0", "speed_mps"},
                                       {"a,691002,5334002,691009,5334002,1,0", "already on line 2"}}));
  const Outcome outcome = run(std::string("a,691001,5334002,691009,5334002,1,0\n").append(row).append("\n"));
  CHECK(outcome.exit_code == 1);
  CHECK_THAT(outcome.err, Catch::Contains("people.csv:3") && Catch::Contains(cause));
  CHECK_FALSE(std::filesystem::exists(scratch.path("out")));
}

TEST_CASE_METHOD(CrowdCommand, "The example in the help runs, and everyone in it arrives") {
  const Outcome outcome =
      run_wardsim({"crowd", "--area", shipped_path("docs/examples/clinic.wkt"), "--people",
                   shipped_path("docs/examples/clinic.csv"), "--out", scratch.path("out")});
  CHECK_THAT(outcome.out, Catch::Contains("16 of 16 people arrived"));
}

}  // namespace wardsim
