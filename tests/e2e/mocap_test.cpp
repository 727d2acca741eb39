#include <filesystem>

#include "base/files.h"
#include "player.h"
#include "support/catch.h"
#include "tiny_install.h"

namespace wardsim {

TEST_CASE("the menu's motion capture page shows the sample, saves a clip, and opens a file") {
  const TinyInstall install;
  std::filesystem::copy(install.path("assets/mocap/synthetic-wave.trc"), install.path("mine.trc"));
  Player player(install.program(), {});
  const auto pick = [&](const std::string& button, const std::filesystem::path& path) {
    player.click(button);
    player.await("screen", "mocap-picker");
    player.type(path.string());
    player.press({"Return"});
  };
  player.click("menu.mocap");
  player.await("capture", "synthetic-wave.trc");
  pick("mocap.open", install.path("mine.trc"));
  player.await("capture", "mine.trc");
  player.click("mocap.save");
  player.await("screen", "mocap-picker");
  player.await("typing", "yes");
  player.press({"Return"});
  player.await("clip-saved", install.path("mine.xml").string());
  CHECK_THAT(require(read_file(install.path("mine.xml"))), Catch::Contains("<recording"));
}

}  // namespace wardsim
