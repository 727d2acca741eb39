#include <tuple>

#include <fmt/core.h>

#include "base/files.h"
#include "player.h"
#include "support/catch.h"
#include "support/program.h"
#include "tiny_install.h"

namespace wardsim {
namespace {

/// The tiny install's visits as a door system exports them: titled, renamed, out of order, doubled,
/// flickering, across midnight, in Windows-1252, and cut short.
constexpr std::string_view kMessyLog =
    "Door report - Pav\xE9 wing\r\n\r\n"
    "Location;Badge ID;Timestamp;Event;Role\r\n"
    "r1 ;D2;25/03/2024 23:59:00;Entry;Doctor\r\n"
    "R1;D2;25/03/2024 23:59:02;Exit;Doctor\r\n"
    "R1;N1;26/03/2024 00:00:55;OUT;RN\r\n"
    "R1;N1;26/03/2024 00:00:40;IN;RN\r\n"
    "R1;n1;26/03/2024 00:00:40;IN;RN\r\n"
    "R1;N1;26/03/2024 00:00:47;OUT;RN\r\n"
    "R1;N1;26/03/2024 00:00:48;IN;RN\r\n"
    "R1;N1;26/03/2024 00:01:48;IN;RN\r\n"
    "R1;N1;26/03/2024 00:01:50;OUT;RN\r\n"
    "R1;N1;26/03/20";

/// What the program prints, on someone's own computer.
std::string run_on(const TinyInstall& computer, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(),
                   {"env", "XDG_DATA_HOME=" + computer.path("data").string(), computer.program()});
  const Outcome outcome = run_command(arguments);
  INFO(outcome.err);
  REQUIRE(outcome.exit_code == 0);
  return outcome.out;
}

/// Records moment 1 with a rub and then a miss, once both are in reach, and ends the exam.
void sit_exam(const TinyInstall& computer, const std::string& name, const std::filesystem::path& assignment,
              const std::string& second_moment) {
  Player player(computer.program(),
                {"train", "--scenario", assignment, "--trainee", name, "--skip-introduction"});
  player.await("screen", "playing");
  player.await("next", "N1");
  player.press({"f"});
  player.await("following", "N1");
  player.await("watching", "N1");
  player.await("remaining", [](const std::string& seconds) { return std::stoi(seconds) <= 100; });
  player.press({"j", "1", "r", "Return", second_moment, "n", "Return"});
  player.await("entries", "2");
  CHECK_THAT(run_on(computer, {"records", "list"}), Catch::Contains("running"));
  player.press({"Escape"});
  player.await("screen", "paused");
  player.click("pause.finish");
  player.click("pause.sure.yes");
  player.program().wait_until("the score", [&] { return player.program().out().ends_with('\n'); });
}

}  // namespace

TEST_CASE(
    "a messy log becomes an assignment, two students sit it, and their hand-ins make the class report") {
  const Scratch post;
  const TinyInstall instructor;
  run_on(instructor, {"assignment",
                      "make",
                      "--log",
                      post.write("doors.csv", kMessyLog),
                      "--title",
                      "Week 3",
                      "--mode",
                      "exam",
                      "--seed",
                      "7",
                      "--start",
                      "85",
                      "--duration",
                      "120",
                      "--pass-mark",
                      "0.9",
                      "--least-opportunities",
                      "2",
                      "--out",
                      post.path("week-3.assignment")});
  std::filesystem::remove(post.path("doors.csv"));

  // Ana has both moments right. Ben takes moment 4 for moment 5.
  for (const auto& [name, id, second_moment] :
       {std::tuple("Ana Núñez", "101", "4"), std::tuple("=Ben <b>", "102", "5")}) {
    const TinyInstall student;
    sit_exam(student, name, post.path("week-3.assignment"), second_moment);
    run_on(student,
           {"records", "export", "--student-id", id, "--out", post.path(fmt::format("hand-ins/{}", id))});
  }

  const std::vector<std::string> take_in = {"records", "import", post.path("hand-ins")};
  CHECK_THAT(run_on(instructor, take_in), Catch::Contains("2 new sessions"));
  CHECK_THAT(run_on(instructor, take_in), Catch::Contains("0 new sessions"));
  CHECK(run_on(instructor, {"records", "report", "--format", "canvas"}) ==
        "Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (exam)\nPoints Possible,,,,,100\n"
        "'=Ben <b>,,102,,,50\nAna Núñez,,101,,,100\n");

  run_on(instructor, {"records", "report", "--out", post.path("class.html")});
  CHECK_THAT(require(read_file(post.path("class.html"))), Catch::Contains("<b>1 of 2</b><small>passed") &&
                                                              Catch::Contains("=Ben &#60;b&#62;") &&
                                                              Catch::Contains("Confusion between moments"));
}

}  // namespace wardsim
