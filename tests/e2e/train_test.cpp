#include "base/files.h"
#include "player.h"
#include "support/catch.h"
#include "support/program.h"
#include "tiny_install.h"

namespace wardsim {
namespace {

void await_change(Player& player, const std::string& subject, const std::function<void()>& action) {
  const std::string before = player.traced(subject);
  action();
  player.await(subject, [&](const std::string& value) { return value != before; });
}

void hold_until_change(Player& player, const std::string& key, const std::string& subject) {
  await_change(player, subject, [&] { player.xdotool({"keydown", key}); });
  player.xdotool({"keyup", key});
}

}  // namespace

TEST_CASE("a student plays from the menu to the feedback, and gets the score that the entries earn") {
  const TinyInstall install;
  Player player(install.program(), {});
  player.await("screen", "menu");
  player.click("menu.practice");
  player.await("screen", "introduction");
  player.press({"Return", "Return", "Return"});
  player.await("screen", "playing");
  player.await("remaining", [](const std::string& seconds) { return std::stoi(seconds) <= 112; });
  player.await("next", "N1");
  player.press({"f"});
  player.await("following", "N1");
  player.await("watching", "N1");

  // By keyboard: the right entry for moment 1, then one that is taken back.
  player.press({"j", "1", "r", "Return", "2", "t", "Return"});
  player.await("entries", "2");
  player.press({"BackSpace"});
  player.await("entries", "1");
  player.press({"h", "z"});
  player.await("hints", "on");
  player.await("motion", "slow");
  player.press({"z"});
  player.await("marked", "correct");

  // By mouse: moment 4 with the wrong action, then an entry for the doctor, who did nothing.
  player.press({"Tab"});
  player.await("pointer", "shown");
  player.await("phone", "up");
  for (const std::string control : {"moment.name.4", "action.wash", "phone.submit"}) player.click(control);
  player.await("entries", "2");
  for (const std::string control :
       {"phone.next", "role.doctor", "moment.name.5", "action.missed", "phone.submit"})
    player.click(control);
  player.await("entries", "3");

  player.press({"Escape"});
  player.await("screen", "paused");
  player.click("pause.finish");
  player.await("screen", "feedback");
  CHECK_THAT(player.program().out(),
             Catch::StartsWith(
                 "score 0.333, passed: 1 correct, 0 wrong moments, 1 wrong action, 0 missed, 1 false"));

  const std::string first_log = player.traced("log");
  player.click("feedback.again");
  player.await("screen", "playing");
  CHECK(player.traced("log") != first_log);
  CHECK(player.traced("entries") == "0");
}

TEST_CASE("keys and the mouse move the trainee, losing the focus pauses, and the timer ends the session") {
  const TinyInstall install;
  Player player(install.program(),
                {"train", "--skip-introduction", "--trainee", "Зоя", "--start", "400", "--duration", "20"});
  player.await("screen", "playing");
  player.xdotool({"search", "--name", "^wardsim$", "windowfocus", "--sync"});
  hold_until_change(player, "Up", "position");
  await_change(player, "heading",
               [&] { player.xdotool({"mousemove_relative", "40", "0", "mousemove_relative", "40", "0"}); });
  CHECK(std::stoi(player.traced("heading")) < 0);
  player.xdotool({"keydown", "Left"});
  player.await("heading", [](const std::string& degrees) { return std::stoi(degrees) > 0; });
  player.xdotool({"keyup", "Left"});

  player.xdotool({"windowfocus", "0"});
  player.await("screen", "paused");
  CHECK(player.traced("pointer") == "shown");
  player.xdotool({"search", "--name", "^wardsim$", "windowfocus", "--sync"});
  player.click("pause.resume");
  player.await("screen", "feedback");
  CHECK_THAT(player.program().out(), Catch::StartsWith("Зоя: score undefined, not passed"));
}

TEST_CASE("a log that cannot be read is a message on screen, and the menu still works") {
  const TinyInstall install;
  const std::string broken = install.path("sensorlogs/night-01.csv");
  REQUIRE(write_file(broken, "not a log\n"));
  Player player(install.program(), {});
  player.await("screen", "menu");
  const std::string log = player.traced("log");
  player.click("menu.choose");
  player.await("screen", "choose");
  player.click(broken);
  player.click("choose.done");
  player.await("screen", "error");
  player.press({"Return"});
  player.await("screen", "menu");
  CHECK(player.traced("log") == log);
  player.click("menu.quit");
  player.program().wait_until("it quit", [&] { return player.program().exit_code().has_value(); });
  CHECK(player.program().exit_code() == 0);
}

TEST_CASE("train names a missing file, and says so when there is no display") {
  const Outcome missing = run_wardsim({"train", "--log", "nowhere.csv"});
  CHECK(missing.exit_code == 1);
  CHECK_THAT(missing.err, Catch::Contains("nowhere.csv"));

  const Outcome blind = run_command({"env", "-u", "DISPLAY", program_path(), "train"});
  CHECK(blind.exit_code == 1);
  CHECK_THAT(blind.err, Catch::Contains("no display"));
  CHECK(run_wardsim({"train", "--size", "big"}).exit_code == 2);
}

}  // namespace wardsim
