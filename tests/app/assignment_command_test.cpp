#include "base/files.h"
#include "support/catch.h"
#include "support/program.h"
#include "support/scratch.h"

namespace wardsim {

TEST_CASE("simulate plays an assignment's own stretch and seed, in the room that was chosen") {
  const Scratch scratch;
  const std::string log = scratch.write("log.csv",
                                        "100,N1,Nurse,ENTER,Bay,\n190,N1,Nurse,EXIT,Bay,\n"
                                        "900,N2,Nurse,ENTER,Bay,\n990,N2,Nurse,EXIT,Bay,\n");
  const std::string file = scratch.path("week.assignment");
  const Outcome made =
      run_wardsim({"assignment", "make", "--log", log, "--room", "bay=RCP.4104", "--seed", "5", "--start",
                   "860", "--duration", "200", "--busyness", "0", "--out", file});
  REQUIRE(made.exit_code == 0);
  CHECK(made.out == run_wardsim({"assignment", "show", file}).out);
  REQUIRE(run_wardsim({"simulate", "--scenario", file, "--out", scratch.path("key")}).exit_code == 0);
  CHECK_THAT(require(read_file(scratch.path("key/crossings.csv"))),
             Catch::Contains("N2,") && !Catch::Contains("N1,"));
  CHECK_THAT(require(read_file(scratch.path("key/touches.csv"))), Catch::Contains("RCP.4104/A"));
  CHECK_THAT(require(read_file(scratch.path("key/summary.json"))), Catch::Contains("\"seed\": 5,"));
}

TEST_CASE("an assignment that cannot be made leaves no file") {
  const Scratch scratch;
  const auto [option, value, exit_code, cause] = GENERATE(table<std::string, std::string, int, std::string>({
      {"--room", "Nowhere=RCP.4104", 1, "this log has no room"},
      {"--room", "RCP.4104", 2, "LOGGED=ROOM"},
      {"--compliance", "60", 2, "from 0 to 1"},
      {"--start", "999999", 1, "after the end"},
  }));
  const Outcome outcome = run_wardsim({"assignment", "make", option, value, "--out", scratch.path("a")});
  CHECK(outcome.exit_code == exit_code);
  CHECK_THAT(outcome.err, Catch::Contains(cause));
  CHECK_FALSE(std::filesystem::exists(scratch.path("a")));
}

}  // namespace wardsim
