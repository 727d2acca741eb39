#include <algorithm>

#include "base/random.h"
#include "model/mocap/bvh.h"
#include "model/mocap/clip_export.h"
#include "model/mocap/fit_report.h"
#include "puppet.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

constexpr std::string_view kSmallTrc =
    "PathFileType\t4\t(X/Y/Z)\tsmall.trc\n"
    "DataRate\tCameraRate\tNumFrames\tNumMarkers\tUnits\n"
    "100\t100\t3\t2\tmm\n"
    "Frame#\tTime\tLeft heel\t\t\tRTOE\t\t\n"
    "\t\tX1\tY1\tZ1\tX2\tY2\tZ2\n\n"
    "1\t0.00\t1.5\t2\t3\t4\t5\t6\n"
    "2\t0.01\t\t\t\t7\t8\t9\n"
    "3\t0.02\t10\t11\t12\t13\t14\t15\n";

constexpr std::string_view kSmallBvh =
    "HIERARCHY\nROOT Hips\n{\nOFFSET 0 0 0\nCHANNELS 4 Xposition Yposition Zposition Zrotation\n"
    "JOINT Left Leg\n{\nOFFSET 2 0 0\nCHANNELS 2 Xrotation Yrotation\nEnd Site\n{\nOFFSET 0 0 1\n}\n}\n}\n"
    "MOTION\nFrames: 2\nFrame Time: 0.01\n0 0 0 0 0 0\n1 2 3 90 90 90\n";

std::string all_edited(std::string_view text, std::string_view from, std::string_view to) {
  std::string result(text);
  for (std::size_t at = result.find(from); at != std::string::npos; at = result.find(from, at + to.size()))
    result.replace(at, from.size(), to);
  return result;
}

using Mistake = std::tuple<std::string, std::string, int, std::string>;

void check_refusal(std::string_view text, const Mistake& mistake) {
  const auto& [from, to, line, cause] = mistake;
  const Result<mocap::SkeletonFit> fit = fit_text(edited(std::string(text), from, to));
  CAPTURE(from, to);
  REQUIRE_FALSE(fit);
  CHECK(fit.error().line == line);
  CHECK_THAT(fit.error().message, Catch::Contains(cause));
}

}  // namespace

TEST_CASE("a TRC file reads the same however it was saved") {
  const std::string text = GENERATE(
      std::string(kSmallTrc), all_edited(kSmallTrc, "\t", ","), all_edited(kSmallTrc, "\n", "\t\t\n"),
      all_edited(all_edited(kSmallTrc, "\t", ";"), "1.5", "1,5"), all_edited(kSmallTrc, "1.5", "\"+15e-1\""),
      all_edited(kSmallTrc, "0.01\t\t\t", "0.01\tNaN\tnan\t-nan"),
      all_edited(kSmallTrc, "0.01\t\t\t", "0.01\t0\t0.0\t0"),
      all_edited(kSmallTrc, "100\t100\t", "  100.0\t\t 100.0\t\t"), all_edited(kSmallTrc, "15\n", "15"));
  CAPTURE(text);
  const mocap::Trc trc = mocap::parse_trc(text, "small.trc");
  CHECK(trc.names == std::vector<std::string>{"Left heel", "RTOE"});
  CHECK(trc.rate_hz == 100);
  CHECK(trc.unit_m == 0.001);
  CHECK(trc.markers[0] == mocap::PointTrack{glm::dvec3(1.5, 2, 3), std::nullopt, glm::dvec3(10, 11, 12)});
  CHECK(trc.markers[1][2] == glm::dvec3(13, 14, 15));
  CHECK(trc.warnings.empty());
}

TEST_CASE("a TRC file that is cut short or malformed gives the line and the cause") {
  check_refusal(kSmallTrc,
                GENERATE(values<Mistake>({{"\t13\t14\t15\n", "", 9, "cut short"},
                                          {"\t3\t2\tmm", "\t5\t2\tmm", 9, "after 3 of its 5 frames"},
                                          {"\t8\t", "\tx\t", 8, "RTOE is \"x\""},
                                          {"\t8\t", "\t\t", 8, "only 2 of its X, Y and Z"},
                                          {"\t5\t6\n", "\n", 7, "too short"},
                                          {"\t6\n", "\t6\t7\n", 7, "too long"},
                                          {"0.02", "-1", 9, "goes back"},
                                          {"100\t100", "0\t100", 3, "frames a second"},
                                          {"\t3\t2\tmm", "\t999999\t2\tmm", 3, "limit"},
                                          {"Frame#", "Marker", 4, "Frame#"},
                                          {"\tmm", "\tcubits", 0, "--unit"},
                                          {"RTOE", "Tail", 0, "--names"}})));
}

TEST_CASE("BVH turns about its channels in the order that it lists them") {
  const std::string text =
      GENERATE(std::string(kSmallBvh), all_edited(kSmallBvh, "\n{", " {"),
               all_edited(kSmallBvh, "Frames: ", "FRAMES:\t"), all_edited(kSmallBvh, "\n", " \n\n"));
  const mocap::Bvh bvh = mocap::parse_bvh(text, "small.bvh");
  CHECK(bvh.bones[1].name == "Left Leg");
  // The tip goes from z to x by the turn about y, stays there by that about x, and then swings with the root.
  CHECK(glm::distance(bvh.pose(1, 0.5).back().shift(), glm::dvec3(1, 5, 3) * 0.5) < 1e-9);
}

TEST_CASE("a BVH file that is cut short or malformed gives the line and the cause") {
  check_refusal(kSmallBvh,
                GENERATE(values<Mistake>({{" 90 90\n", "", 20, "cut short"},
                                          {"Frames: 2", "Frames: 3", 20, "after 2 of its 3 frames"},
                                          {"0 0 0 0 0 0", "0 0 0 0 0", 19, "has 5 values"},
                                          {"1 2 3", "1 nan 3", 20, "not a number"},
                                          {"Yrotation", "Wrotation", 9, "Wrotation"},
                                          {"OFFSET 2 0 0", "OFFSET 2 zero 0", 8, "\"zero\""},
                                          {"}\n}\n}", "}\n}", 15, "found \"MOTION\""},
                                          {"0.01", "0", 18, "more than 0"},
                                          {"Frames: 2", "Frames: 2000000", 17, "limit"}})));
}

TEST_CASE("a capture may have a byte order mark, Windows line ends and no-break spaces") {
  const std::string clean = Puppet{.frames = 5}.bvh();
  const std::string saved = "\ufeff" + all_edited(all_edited(clean, "\n", "\r\n"), " ", "\u00a0");
  CHECK(fit_report_json(require(fit_text(saved))) == fit_report_json(require(fit_text(clean))));
}

TEST_CASE("a file that is cut anywhere before its last value is refused with a line") {
  const std::string_view text = GENERATE(kSmallTrc, kSmallBvh);
  for (std::size_t size = 0; size < text.size() - 4; ++size) {
    const Result<mocap::SkeletonFit> fit = fit_text(text.substr(0, size));
    CAPTURE(text.substr(0, size));
    REQUIRE_FALSE(fit);
    CHECK(fit.error().line > 0);
  }
}

TEST_CASE("names match whatever their case, punctuation, prefix and place of the side") {
  const std::vector<std::string> patterns{"thigh#"};
  const std::vector<std::string> left{"l", "left"};
  const std::vector<std::string> names{"L.Thigh2", "Ann:left_thigh", "thigh_L_3", "RThigh", "LThighs"};
  CHECK(mocap::Labels(names).matching(patterns, left) == std::vector<std::size_t>{0, 1, 2});
  const std::vector<std::string> prefixed{"Bip01 Head", "Bip01 R Thigh", "Bip01 L Thigh"};
  CHECK(mocap::Labels(prefixed).matching(patterns, left) == std::vector<std::size_t>{2});
}

TEST_CASE("a laboratory's own names need only a map") {
  const Scratch scratch;
  const auto names =
      scratch.write("names.xml", "<names version='1'><limb name='head' markers='Kopf#'/></names>");
  const std::string trc =
      edited(edited(edited(Puppet{.frames = 5}.trc(), "LFHD", "Kopf1"), "RFHD", "Kopf2"), "LBHD", "Kopf3");
  const mocap::SkeletonFit fit = require(fit_text(trc, {.names = names}));
  CHECK(fit.capture.sources[*fit.body.find("head")] == "Kopf1, Kopf2, Kopf3");
  CHECK(fit_text(trc, {.names = scratch.write("new.xml", "\n<names version='2'/>")}).error().line == 2);
}

TEST_CASE("a damaged capture is refused, or gives figures that are all numbers") {
  const Puppet puppet{.frames = 6, .rate_hz = 5};
  const std::string clean = GENERATE_COPY(puppet.trc(), puppet.bvh());
  Random random(3);
  int fitted = 0;
  for (int round = 0; round < 60; ++round) {
    std::string text = clean;
    for (int i = 0; i < 3; ++i) text[random.below(text.size())] = "0123456789e-\t"[random.below(13)];
    const Result<mocap::SkeletonFit> fit = fit_text(text);
    if (!fit) continue;
    ++fitted;
    const Result<mocap::ExportedClip> clip = export_clip(*fit);
    CHECK_THAT(fit_report_text(*fit) + (clip ? clip->xml : clip.error().message), !Catch::Contains("nan"));
  }
  CHECK(fitted > 5);
}

}  // namespace wardsim
