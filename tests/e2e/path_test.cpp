#include "base/files.h"
#include "player.h"
#include "support/catch.h"
#include "support/program.h"
#include "tiny_install.h"

namespace wardsim {
namespace {

void begin_from_briefing(Player& player) {
  player.await("screen", "briefing");
  player.click("briefing.begin");
  player.await("screen", "playing");
}

void hold_until_step(Player& player, const std::string& key, const std::string& step) {
  player.xdotool({"keydown", key});
  player.await("step", step);
  player.xdotool({"keyup", key});
}

/// A little at a time, so that a slow frame cannot carry the aim past it.
void turn_until_aimed_at(Player& player, const std::string& kind) {
  // The head goes on turning to the bed for a moment after a walk.
  for (std::string heading; heading != player.traced("heading"); player.settle())
    heading = player.traced("heading");
  for (int turns = 0; player.traced("aimed") != kind; ++turns) {
    REQUIRE(turns < 250);
    player.xdotool({"mousemove_relative", "40", "0"});
    player.settle();
  }
}

std::string stored_sessions(const TinyInstall& install) {
  return run_command(
             {"env", "XDG_DATA_HOME=" + install.path("data").string(), install.program(), "records", "list"})
      .out;
}

}  // namespace

TEST_CASE("a new student is led through the tutorial and the first lesson, and the menu moves on") {
  const TinyInstall install;
  Player player(install.program(), {});
  player.await("screen", "menu");
  player.await("path", "tutorial");
  player.press({"Return"});
  begin_from_briefing(player);
  player.await("step", "look");
  hold_until_step(player, "Left", "walk");
  // Back along the corridor a tap at a time, since a late release leaves the trainee facing its wall.
  for (player.settle(); std::stoi(player.traced("heading")) >= 30; player.settle()) player.press({"Right"});
  hold_until_step(player, "Up", "follow");
  player.await("next", "Sam");
  player.press({"f"});

  // A wrong answer is explained and taken back, and the ward goes on waiting.
  player.await("step", "record");
  player.press({"j", "1", "n", "Return"});
  player.await("marked", "wrong_action");
  player.await("entries", "0");
  player.press({"1", "r", "Return"});
  player.await("step", "watch");
  player.await("step", "record");
  player.press({"4", "n", "Return"});
  player.await("screen", "feedback");
  CHECK_THAT(player.program().out(), Catch::StartsWith("score 1.000, passed: 2 correct"));

  player.click("feedback.next");
  begin_from_briefing(player);
  player.await("step", "record");
  player.press({"j", "1", "r", "Return"});
  player.await("step", "own");
  player.press({"1", "n", "Return"});
  player.await("screen", "feedback");
  CHECK_THAT(player.program().out(), Catch::Matches("(score 1.000, passed: 2 correct, .* 0 unseen\n){2}"));

  player.click("feedback.menu");
  player.await("screen", "menu");
  player.await("path", "lesson");
}

TEST_CASE("an exam takes the student's name, gives no help, and lets an entry be put right") {
  const TinyInstall install;
  Player player(install.program(), {"train", "--mode", "exam", "--start", "88"});
  player.await("screen", "briefing");
  player.click("name.name");
  player.type("Ada");
  begin_from_briefing(player);
  CHECK(std::stoi(player.traced("remaining")) > 1190);
  player.await("next", "N1");
  player.press({"f"});
  player.await("watching", "N1");
  player.press({"h", "z", "j", "1", "t", "Return", "5", "n", "Return"});
  player.await("entries", "2");

  player.press({"l"});
  player.await("phone", "list");
  player.press({"BackSpace", "Return", "r", "Return"});
  player.await("entries", "1");
  player.await("remaining", [](const std::string& seconds) { return std::stoi(seconds) < 1178; });
  CHECK(player.traced("marked") == "-");
  CHECK(player.traced("hints") == "off");
  CHECK(player.traced("motion") == "usual");

  player.press({"Escape"});
  player.await("screen", "paused");
  player.click("pause.finish");
  player.click("pause.sure.yes");
  player.await("screen", "feedback");
  // Every entry is right, but an exam needs 20 opportunities.
  CHECK_THAT(player.program().out(), Catch::StartsWith("Ada: score 1.000, not passed: 1 correct"));
  CHECK_THAT(stored_sessions(install), Catch::Contains("Ada") && Catch::Contains("exam"));
}

TEST_CASE("a safety round counts a hazard that is flagged, those that are missed, and a false flag") {
  const TinyInstall install;
  Player player(install.program(), {"train", "--mode", "safety", "--seed", "1", "--start", "400"});
  begin_from_briefing(player);
  player.await("rooms", "1");
  player.press({"f"});
  player.await("rooms", "0");
  player.await("walking", "no");
  turn_until_aimed_at(player, "raised-rail");
  player.press({"space"});
  player.await("flags", "1");
  turn_until_aimed_at(player, "lowered-rail");
  player.press({"space"});
  player.await("flags", "2");
  player.press({"Return"});
  player.await("screen", "feedback");
  // The one room has places for a rail, a bell and a spill.
  CHECK(player.program().out() == "score 0.250, not passed: 1 found, 2 missed, 1 false flags\n");
  CHECK_THAT(stored_sessions(install), Catch::Contains("safety"));
}

TEST_CASE("records that cannot be stored are a warning, and the session still ends in its debrief") {
  const TinyInstall install;
  REQUIRE(write_file(install.path("data/wardsim/records.sqlite"), std::string(4096, 'x')));
  Player player(install.program(), {"train", "--skip-introduction", "--start", "400", "--duration", "2"});
  player.await("screen", "error");
  CHECK(player.traced("saved") == "no");
  player.click("error.go_on");
  player.await("screen", "feedback");
}

TEST_CASE("train refuses a mode or a lesson that there is not") {
  CHECK(run_wardsim({"train", "--mode", "quiz"}).exit_code == 2);
  CHECK(run_wardsim({"train", "--lesson", "6"}).exit_code == 2);
  CHECK(run_wardsim({"train", "--lesson", "2", "--mode", "exam"}).exit_code == 2);
}

}  // namespace wardsim
