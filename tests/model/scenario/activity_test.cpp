#include "model/scenario/activity.h"

#include <fmt/core.h>

#include "base/paths.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {

TEST_CASE("care for two is refused unless the helper's part can be played beside it") {
  const auto [helper, attributes, clip, cause] =
      GENERATE(table<const char*, const char*, const char*, const char*>({
          {"c", "stance='bedside-left'", "pulse", "no activity \"c\""},
          {"a", "stance='bedside-left'", "pulse", "helper of its own"},
          {"b", "stance='bedside'", "pulse", "another stance"},
          {"b", "", "pulse", "another stance"},
          {"b", "stance='bedside-left'", "handshake", "as long"},
      }));
  const Scratch scratch;
  scratch.write("two.xml", fmt::format(R"(<activities version="1">
    <activity id="a" title="a" stance="bedside" helper="{}"><state trigger="location"><play clip="pulse"/></state></activity>
    <activity id="b" title="b" {}><state trigger="location"><play clip="{}"/></state></activity></activities>)",
                                       helper, attributes, clip));
  const FixtureKinds kinds = require(read_fixture_kinds(shipped_path("assets/fixtures.xml")));
  const auto activities =
      read_activities(scratch.path(), require(read_clip_library(shipped_path("assets"), kinds)));
  REQUIRE_FALSE(activities);
  CHECK_THAT(activities.error().text(), Catch::Contains("two.xml:2: ") && Catch::Contains(cause));
}

}  // namespace wardsim
