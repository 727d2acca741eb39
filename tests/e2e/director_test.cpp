#include "player.h"
#include "support/catch.h"
#include "tiny_install.h"

namespace wardsim {

TEST_CASE("an instructor names an objective, chooses a plan, and joins two nodes of a fragment by dragging") {
  const TinyInstall install;
  Player player(install.program(), {});
  player.await("screen", "menu");
  player.click("menu.instructor");
  player.await("step", "log");
  for (const std::string control :
       {"instructor.step.director", "director.ask", "director.objective.missed-4"})
    player.click(control);
  // The stories being told, and the plans on offer.
  player.await("plans", [](const std::string& now) { return now.starts_with("0 ") && now != "0 0"; });
  player.click("director.take");
  player.await("plans", [](const std::string& now) { return !now.starts_with("0 "); });

  player.click("director.edit.open");
  CHECK(player.traced("fragments") == "0");
  player.drag("director.edit.handle.skip", "director.edit.node.miss");
  player.await("fragments", "1");
}

}  // namespace wardsim
