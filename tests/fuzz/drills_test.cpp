#include <algorithm>

#include "base/paths.h"
#include "campaign.h"
#include "model/drill/feed.h"
#include "sim/drill/drill_world.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {

TEST_CASE("drills") {
  const std::string seed = R"(<drill version="1" title="All of it" limit="40">
  <ward file="assets/wards/ground-floor.xml"/><routes crowding="true"/><behaviour earshot="50" dawning="5" panic="1"/>
  <door name="West" at="0 1.5"/><risk-area outline="4 0, 9 0, 9 2"/>
  <sensor id="a" kind="smoke" at="5 1" threshold="4" period="1" stale-after="3" range="7"/>
  <hazard kind="fire" at="9.8 -3" t="1" speed="2" reach="20" seat="1"/>
  <script><reading t="1" sensor="a" value="9" age="0"/><fail t="3" sensor="a"/><close t="20" door="West"/>
  <open t="25" door="West"/><sound t="2" name="pager" at="3 1" duration="2"/></script>
  <person role="nurse" at="3 1" turn="90" speed="1.2" delay="1" fetches="true"/>
  <people count="5" rooms="Waiting hall, 102" leaders="1" exit="West"/>
  <patient bed="101" moves="bed" prepare="1"/><patient bed="102" moves="walk" prepare="1"/></drill>)";
  const auto play = [](const std::filesystem::path& file) {
    DrillWorld world(require(load_drill(file)), 1, {});
    while (!world.finished() && world.now() < to_ticks(40)) world.step();
    CHECK(world.snapshot().people.size() == world.result().people.size());
  };
  run_campaign(Scratch().path("drill.xml"), {{seed}, play, 40});
}

TEST_CASE("sensor feeds") {
  const std::vector<std::string> seeds{
      "id,value,timestamp\nheat-hall,21.5,0\nsmoke-west,6,2.5\nother,1,3\n",
      "Time;Sensor;Reading\n2024-03-01 23:59:58;heat-hall;21,5\n2024-03-02 00:00:01;smoke-west;6\n"};
  const Scratch scratch;
  const Drill drill =
      require(read_drill(shipped_path("scenarios/drills/crowd-near.xml"), scratch.path("feed.csv")));
  const auto read = [&](const std::filesystem::path&) {
    const FeedBatch feed = require(read_feed(drill));
    CHECK(std::ranges::is_sorted(feed.readings, {}, &Reading::time_s));
  };
  run_campaign(*drill.feed, {seeds, read});
}

}  // namespace wardsim
