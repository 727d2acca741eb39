// What goes wrong on people's machines.
#include "base/files.h"
#include "player.h"
#include "support/catch.h"
#include "support/program.h"
#include "tiny_install.h"

namespace wardsim {
namespace {

void finish_early(Player& player) {
  player.press({"Escape"});
  player.await("screen", "paused");
  player.click("pause.finish");
  player.await("screen", "feedback");
}

}  // namespace

TEST_CASE("too old an OpenGL is named, with the remedy") {
  const Outcome outcome = run_command(
      {"env", "MESA_GL_VERSION_OVERRIDE=2.1", "LIBGL_ALWAYS_SOFTWARE=1", "xvfb-run", "--auto-servernum",
       "--server-args=-screen 0 640x480x24 -noreset", program_path(), "train", "--lesson", "1"});
  CHECK(outcome.exit_code == 1);
  CHECK_THAT(outcome.out + outcome.err, Catch::Contains("no OpenGL 3.3") && Catch::Contains("driver"));
}

TEST_CASE("with no sound device and a home that cannot be written, a session is played and kept") {
  const TinyInstall install;
  const Scratch temporary;
  // Files where the folders should be, which stop even root.
  for (const std::string_view folder : {"config", "data"}) REQUIRE(write_file(install.path(folder), ""));
  Player player(install.program(),
                {"train", "--skip-introduction", "--start", "400", "--trainee", "Student 7"},
                {"ALSOFT_DRIVERS=none", "TMPDIR=" + temporary.path().string()});
  player.await("screen", "playing");
  finish_early(player);

  const std::string shelter = std::filesystem::directory_iterator(temporary.path())->path();
  CHECK_THAT(player.program().err(), Catch::Contains("results are kept in " + shelter));
  CHECK_THAT(run_command({"env", "XDG_DATA_HOME=" + shelter, program_path(), "records", "list"}).out,
             Catch::Contains("Student 7"));
}

TEST_CASE("a result that could not be saved is saved by trying again") {
  const TinyInstall install;
  const std::filesystem::path store = install.path("data/wardsim/records.sqlite");
  REQUIRE(write_file(store, "not a database"));
  Player player(install.program(),
                {"train", "--skip-introduction", "--start", "98", "--trainee", "Student 8"});
  player.await("saved", "no");
  player.press({"Escape"});
  player.await("screen", "paused");
  player.click("pause.finish");
  player.await("screen", "error");

  std::filesystem::remove(store);
  player.click("error.retry");
  player.await("screen", "feedback");
  CHECK_THAT(run_command({"env", "XDG_DATA_HOME=" + install.path("data").string(), program_path(), "records",
                          "list", "--json"})
                 .out,
             Catch::Contains("Student 8") && Catch::Contains("finished"));
}

TEST_CASE("damaged settings are reported, and a window squeezed to nothing loses no entry") {
  const TinyInstall install;
  REQUIRE(write_file(install.path("config/wardsim/settings.xml"), "<settings version='1'><sou"));
  Player player(install.program(), {"train", "--skip-introduction", "--start", "98"});
  player.await("screen", "playing");
  CHECK_THAT(player.program().err(), Catch::Contains("warning: ") && Catch::Contains("settings.xml:1"));
  player.await("next", "N1");
  player.press({"f"});
  player.await("following", "N1");
  player.await("watching", "N1");
  player.press({"j", "1", "r", "Return"});
  player.await("entries", "1");

  // With the pointer shown, the phone stays up.
  player.press({"Tab"});
  player.await("pointer", "shown");
  player.await("phone", "up");
  const std::string middle = player.traced("control phone.submit");
  for (const std::string side : {"200", "1"}) {
    const std::string before = player.traced("remaining");
    player.xdotool({"search", "--name", "^wardsim$", "windowsize", "--sync", side, side});
    player.await("remaining", [&](const std::string& now) { return std::stoi(now) < std::stoi(before) - 1; });
  }
  player.xdotool({"search", "--name", "^wardsim$", "windowsize", "--sync", "1024", "600"});
  player.await("control phone.submit", middle);
  CHECK(player.traced("entries") == "1");
  finish_early(player);
}

}  // namespace wardsim
