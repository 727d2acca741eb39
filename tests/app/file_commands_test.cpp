#include "support/catch.h"
#include "support/program.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

TEST_CASE("log clean prints the six columns, and log check lists the same repair") {
  const Scratch scratch;
  const std::string log = scratch.write("log.csv",
                                        "Location;Badge ID;Role;Event;Time\r\nR.1;7;Nurse;in;07:00:00\r\n"
                                        "R.1;7;Nurse;out;07:00:40\r\nR.2;7;Nurse;in;07:05:00\r\n");
  const Outcome clean = run_wardsim({"log", "clean", log});
  CHECK(clean.exit_code == 0);
  CHECK(clean.out ==
        "0,7,Nurse,ENTER,R.1,\n40,7,Nurse,EXIT,R.1,\n300,7,Nurse,ENTER,R.2,\n340,7,Nurse,EXIT,R.2,\n");
  CHECK_THAT(clean.err, Catch::Contains("log.csv:4: 7 enters R.2 with no EXIT"));
  CHECK_THAT(
      run_wardsim({"log", "check", log, "--json"}).out,
      Catch::Contains(R"("visits": 2,)") && Catch::Contains(R"({"line": 4, "message": "7 enters R.2)"));
}

TEST_CASE("log generate makes a night in the default ward's rooms") {
  const Outcome night = run_wardsim({"log", "generate", "--night", "--seed", "9"});
  CHECK(night.exit_code == 0);
  CHECK_THAT(night.out, Catch::Contains(",Night Nursing Staff,ENTER,RCP.4104,PT BEDROOM\n"));
  CHECK(night.out != run_wardsim({"log", "generate", "--night"}).out);
}

TEST_CASE("What moments prints is the truth that score reads") {
  const Scratch scratch;
  const std::string touches = scratch.write(
      "touches.csv",
      "time_s,agent,event,zone\n1,7,enter,R\n2,7,rub,\n30,7,patient,R/A\n70,7,exit,R\n71,7,area,\n");
  const Outcome who = run_wardsim({"moments", touches});
  CHECK(who.out == "time_s,agent,moments,action,gloves\n30,7,1,rub,0\n71,7,4,missed,0\n");
  CHECK_THAT(run_wardsim({"moments", touches, "--rules", "in-out"}).out,
             Catch::EndsWith("\n1,7,in,rub,0\n70,7,out,missed,0\n"));

  const Outcome scored =
      run_wardsim({"score", "--json", "--truth", scratch.write("truth.csv", who.out), "--observations",
                   scratch.write("mine.csv", "time_s,agent,moments,action\n35,7,1,rub\n")});
  CHECK(scored.exit_code == 0);
  CHECK_THAT(scored.out, Catch::Contains(R"("score": 0.5,)") && Catch::Contains(R"("missed": 1,)"));
}

TEST_CASE("A bad file exits with 1 and its line, and bad usage with 2") {
  const Scratch scratch;
  const Outcome bad =
      run_wardsim({"moments", scratch.write("t.csv", "time_s,agent,event,zone\nsoon,7,area,\n")});
  CHECK(bad.exit_code == 1);
  CHECK(bad.out.empty());
  CHECK_THAT(bad.err, Catch::Contains("t.csv:2: "));
  CHECK(run_wardsim({"log", "check", scratch.path("absent.csv")}).exit_code == 1);
  CHECK(run_wardsim({"moments", "t.csv", "--rules", "mine"}).exit_code == 2);
  CHECK(run_wardsim({"score", "--truth", "t.csv"}).exit_code == 2);
}

}  // namespace
}  // namespace wardsim
