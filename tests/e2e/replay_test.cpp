#include "base/files.h"
#include "player.h"
#include "support/catch.h"
#include "tiny_install.h"

namespace wardsim {
namespace {

/// A second at a time, so that it takes the same steps on any machine.
void scrub_until(Player& player, const std::string& key, const std::string& germs) {
  for (int step = 0; step < 40 && player.traced("germs") != germs; ++step) {
    const std::string before = player.traced("replay-time");
    player.press({key});
    player.await("replay-time", [&](const std::string& time) { return time != before; });
  }
  REQUIRE(player.traced("germs") == germs);
}

}  // namespace

TEST_CASE(
    "a student replays a session from the debrief and from the history, and hands it in with a survey") {
  const TinyInstall install;
  Player player(install.program(),
                {"train", "--start", "92", "--duration", "28", "--skip-introduction", "--trainee", "Ada"});
  player.await("screen", "playing");
  player.await("next", "N1");
  player.press({"f"});
  player.await("following", "N1");
  player.await("watching", "N1");
  player.press({"j", "1", "r", "Return"});
  player.await("screen", "feedback");

  // Moment 1: the chart leaves the ward's flora, the rub clears it, and the handshake brings the patient's.
  player.click("timeline.0");
  player.await("screen", "replay");
  player.click("germs.view");
  player.await("replay", "paused");
  player.await("germs", "R1/A");
  player.press({"Up"});
  scrub_until(player, "Left", "clean");
  scrub_until(player, "Left", "ward");
  player.click("replay.back");
  player.await("screen", "feedback");

  player.click("feedback.survey");
  player.await("screen", "survey");
  player.click("survey.realism.7");
  player.click("survey.next");
  player.click("survey.liked_most");
  player.type("the germs");
  player.click("survey.save");
  player.await("screen", "feedback");
  player.click("feedback.menu");
  player.await("screen", "menu");

  // With the ward's file changed, the replay can only come from the record.
  require(write_file(install.path("ward.xml"), "gone"));
  player.click("menu.history");
  player.await("sessions", "1");
  player.click("history.hand_in");
  player.click("hand_in.go");
  const std::filesystem::path hand_in = install.path("mine.wardsim");
  player.press(std::vector<std::string>(std::string_view("Ada.wardsim").size(), "BackSpace"));
  player.type(hand_in);
  player.press({"Return"});
  player.await("handed-in", hand_in);
  CHECK_THAT(require(read_file(hand_in)), Catch::Contains("the germs"));

  player.click("history.session.0");
  player.await("screen", "feedback");
  player.click("germs.open");
  player.await("screen", "replay");
  // Moment 4 was missed, so the patient's flora is still on the hands at the chart.
  player.await("germs", "R1/A+ward");
}

}  // namespace wardsim
