#include <cmath>

#include <fmt/format.h>

#include "base/paths.h"
#include "base/random.h"
#include "rehearsal.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

/// A library of one clip, whose <clip> is on line 1 and whose keys are on line 2.
Result<ClipLibrary> library_of(std::string_view attributes, std::string_view keys) {
  const Scratch scratch;
  std::filesystem::create_directories(scratch.path("clips/parts"));
  std::filesystem::copy(shipped_path("assets/gait.xml"), scratch.path("gait.xml"));
  scratch.write("clips/parts/some.xml", R"(<parts version="1">
    <part name="wave" duration="1"><left t="1" at="0.3 1.5 0.2"/></part>
    <part name="forever" duration="1"><play part="forever"/></part></parts>)");
  scratch.write("clips/mine.xml",
                fmt::format("<clip version='1' duration='4' {}>\n{}</clip>", attributes, keys));
  scratch.write("clips/.mine.xml", "an editor's swap file");
  return read_clip_library(scratch.path(), shipped_kinds());
}

}  // namespace

TEST_CASE("a stretched wash lengthens the rubbing alone") {
  const Clip& wash = Rehearsal{{"wash"}}.clip();
  CHECK(wash.when(5, 60) == Approx(5));
  CHECK(wash.when(35, 60) == Approx(55));
  CHECK(wash.instant(55, 60) == Approx(35));
}

TEST_CASE("a short rub leaves steps out, and the rest keep close to their pace") {
  const Clip& rub = Rehearsal{{"rub"}}.clip();
  const float played_for_s = GENERATE(4.f, 6.f, 9.f, 13.f);
  CHECK(rub.stop_s(played_for_s) < played_for_s / 0.8f);
  CHECK(rub.when(3, played_for_s) - rub.when(2, played_for_s) == Approx(1.1).margin(0.31));
  CHECK(rub.when(rub.markers.at(0).at_s, played_for_s) == Approx(played_for_s - 0.5).margin(0.1));
  CHECK(rub.stop_s(20) == Approx(19.4));
}

TEST_CASE("every clip fills any playing exactly, and when() and instant() undo each other") {
  Random random(1);
  float worst_s = 0;
  for (const Clip& clip : shipped_clips().clips) {
    for (int round = 0; round < 50; ++round) {
      const float played_for_s = clip.duration_s * random.between(0.05f, 4);
      const float time_s = random.between(0, played_for_s);
      worst_s = std::max(worst_s, std::abs(clip.when(clip.duration_s, played_for_s) - played_for_s));
      if (!clip.loops)
        worst_s =
            std::max(worst_s, std::abs(clip.when(clip.instant(time_s, played_for_s), played_for_s) - time_s));
    }
  }
  CHECK(worst_s < 1e-3f);
}

TEST_CASE("the contact of a loop lasts for as long as it is played, less its ways in and out") {
  const Clip& typing = Rehearsal{{"typing"}}.clip();
  REQUIRE(typing.contacts.size() == 2);
  CHECK(typing.when(typing.contacts[0].start_s, 100) == Approx(0.7));
  CHECK(typing.when(typing.contacts[0].end_s, 100) == Approx(99.3));
}

TEST_CASE("touching keys in a row make one contact") {
  const ClipLibrary library = require(library_of("stance='sink'", R"(<right t="1" on="spout" touch="yes"/>
      <right t="1.5" until="2" at="0 0.01 0" touch="yes"/><right t="2.5" at="0 0.1 0"/>
      <right t="3" at="0 0 0" touch="yes"/>)"));
  const std::vector<Contact>& contacts = library[ClipId(0)].contacts;
  REQUIRE(contacts.size() == 2);
  CHECK((contacts[0].start_s == 1 && contacts[0].end_s == 2 && contacts[0].target == "spout"));
  CHECK(contacts[1].start_s == 3);
}

TEST_CASE("a mirrored part moves the other hand to the other side") {
  const ClipLibrary library = require(library_of("", R"(<play part="wave" until="2" mirror="yes"/>)"));
  const auto palms =
      hands_at(library, {}, {.placement = {{0, 0}, -kPi / 2}, .action = Action{ClipId(0), 2, 4}});
  CHECK(glm::distance(palms[index_of(Side::Right)], Vec3(-0.3f, 1.5f, 0.2f)) < 0.01f);
  CHECK(palms[index_of(Side::Left)].y < 0.9f);
}

TEST_CASE("a mistake in a clip is refused with its file, line and cause") {
  const auto [attributes, keys, line, cause] = GENERATE(table<const char*, const char*, int, const char*>({
      {"", "<left t='5'/>", 2, "from 0 to 4"},
      {"", "<left t='2'/><left t='1'/>", 2, "must come after"},
      {"", "<left t='2' until='1'/>", 2, "later than 't'"},
      {"", "<left t='1' shap='flat'/>", 2, "no attribute 'shap'"},
      {"", "<left t='1' shape='claw'/>", 2, "no shape \"claw\""},
      {"", "<left t='1' with='elbow'/>", 2, "palm, fingertips or 3 numbers"},
      {"", "<left t='1' at='10 120 30'/>", 2, "metres"},
      {"", "<left t='1' fingers='0 1 0' back='0 2 0'/>", 2, "different directions"},
      {"", "<left t='1' fingers='0 0 0'/>", 2, "different directions"},
      {"", "<left t='1' on='spout'/>", 2, "give the clip a 'stance'"},
      {"", "<left t='1' on='left'/>", 2, "on itself"},
      {"", "<left t='1' on='right'/><right t='1' on='left'/>", 2, "other hand"},
      {"", "<left t='1' on='both'/>", 2, "no <both>"},
      {"", "<left t='1' touch='yes'/>", 2, "can be a touch"},
      {"", "<prop kind='pen' on='left' amount='2 1 1 0'/>", 2, "in order"},
      {"", "<prop kind='pen' on='rest'/>", 2, "name a hand"},
      {"", "<prop kind='pen' on='left' grows='-1 0'/>", 2, "from 0"},
      {"", "<prop kind='hose' on='left'/>", 2, "needs an <end>"},
      {"", "<prop kind='pen' on='left'><end on='right'/></prop>", 2, "no other prop"},
      {"", "<prop kind='pen' t='2' on='left'><move t='1' on='right'/></prop>", 2, "must wait"},
      {"", "<left t='1' on='head'/>", 2, "only a prop"},
      {"", "<look t='1' on='floor'/>", 2, "nobody can look"},
      {"lying='yes'", "<body t='1' crouch='1'/>", 2, "cannot crouch"},
      {"stretch='1 2'", "<stop t='3'/>", 2, "inside the 'stretch'"},
      {"", "<play part='forever'/>", 3, "play itself"},
      {"stance='sink'", "<left t='1' on='tap'/>", 2, "drain, soap, spout, towel"},
      {"stance='sink'", "<left t='1' on='patient.wrist'/>", 2, "at a bed"},
      {"stance='window'", "", 1, "no fixture"},
      {"stretch='3 1'", "", 1, "earlier first"},
      {"twin='yours'", "", 1, "yours.xml"},
      {"twin='mine'", "", 1, "lying"},
  }));
  const Result<ClipLibrary> library = library_of(attributes, keys);
  REQUIRE(!library);
  CHECK_THAT(library.error().text(),
             Catch::Contains(fmt::format(".xml:{}: ", line)) && Catch::Contains(cause));
}

}  // namespace wardsim
