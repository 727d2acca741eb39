#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/files.h"
#include "base/table.h"
#include "model/mocap/fit_report.h"
#include "puppet.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

using mocap::JointFinding;
using mocap::SkeletonFit;

/// Over all 13 joints, each of which must have been found.
double worst_centre_m(const SkeletonFit& fit, const Puppet& puppet) {
  double worst_m = 0;
  for (const mocap::LimbId limb : fit.body.limbs.ids()) {
    const mocap::BodyPart& part = fit.body.limbs[limb];
    if (!part.parent) continue;
    CAPTURE(part.joint);
    REQUIRE(fit.is_found(limb));
    const glm::dvec3 truth = puppet.joint_at(part.joint, static_cast<int>(fit.synthesis.reference_frame));
    worst_m = std::max(worst_m, glm::distance(fit.synthesis.skeleton[limb].centre, truth));
  }
  return worst_m;
}

JointFinding finding_of(const SkeletonFit& fit, std::string_view joint) {
  return fit.synthesis.skeleton[limb_of_joint(fit, joint)].finding;
}

std::optional<double> length_of(const SkeletonFit& fit, std::string_view limb) {
  return std::ranges::find(fit.segments, *fit.body.find(limb), &mocap::LimbLength::limb)->length_m;
}

bool warns_of(const SkeletonFit& fit, std::string_view words) {
  return std::ranges::any_of(fit_warnings(fit), [&](const Diagnostic& warning) {
    return warning.message.find(words) != std::string::npos;
  });
}

Puppet sample_puppet() { return {.noise_m = 0.001}; }

}  // namespace

TEST_CASE("without noise, markers give every joint's centre to 1 mm") {
  const Puppet puppet{.stride_rad = 0.3, .is_z_up = GENERATE(false, true), .unit_m = GENERATE(0.001, 1.0)};
  const SkeletonFit fit = require(fit_text(puppet.trc()));
  CHECK(worst_centre_m(fit, puppet) < 0.001);
  CHECK(fit.rms_error_m < 0.001);
  CHECK(fit.capture.up == (puppet.is_z_up ? glm::dvec3(0, 0, 1) : glm::dvec3(0, 1, 0)));
  CHECK(fit_warnings(fit).empty());
}

TEST_CASE("with 2 mm of noise, markers give every joint's centre to 1 cm") {
  double worst_m = 0;
  for (int seed = 1; seed <= 10; ++seed) {
    const Puppet puppet{.frames = 360, .rate_hz = 60, .stride_rad = 0.3, .noise_m = 0.002, .seed = seed};
    worst_m = std::max(worst_m, worst_centre_m(require(fit_text(puppet.trc())), puppet));
  }
  CHECK(worst_m < 0.01);
}

TEST_CASE("BVH gives every joint's centre to 1 mm, in any channel order, up axis and unit") {
  const auto [channels, unit_m] = GENERATE(table<std::string, double>(
      {{"ZXY", 1}, {"ZYX", 0.01}, {"XYZ", 0.001}, {"XZY", 0.0254}, {"YXZ", 0.01}, {"YZX", 1}}));
  const Puppet puppet{.is_z_up = GENERATE(false, true), .unit_m = unit_m, .channels = channels};
  const SkeletonFit fit = require(fit_text(puppet.bvh()));
  CHECK(fit.capture.unit_m == unit_m);
  CHECK(worst_centre_m(fit, puppet) < 0.001);
  CHECK(*length_of(fit, "thigh_r") == Approx(kPuppetThighM).margin(1e-4));
  CHECK(*length_of(fit, "forearm_l") == Approx(kPuppetForearmM).margin(1e-4));
}

TEST_CASE("the solver is not given a bone's own frame") {
  const Puppet puppet;
  const SkeletonFit fit = require(fit_text(puppet.bvh()));
  const mocap::DualQuat shank = *fit.capture.limbs[*fit.body.find("shank_l")].frames[0];
  CHECK(glm::distance(shank.shift(), puppet.joint_at("knee_l", 0)) > 0.1);
  CHECK(std::abs((shank.real * glm::dvec3(0, 1, 0)).y) < 0.99);
}

TEST_CASE("an unusual unit is called a guess until it is given") {
  const Puppet puppet{.unit_m = 0.2};
  CHECK(warns_of(require(fit_text(puppet.bvh())), "--unit"));
  const SkeletonFit fit = require(fit_text(puppet.bvh(), {.capture = {.unit_m = 0.2}}));
  CHECK(fit_warnings(fit).empty());
  CHECK(*length_of(fit, "shank_l") == Approx(kPuppetShankM).margin(1e-4));
}

TEST_CASE("a hinge has its true axis and angles") {
  const SkeletonFit fit = require(fit_text(Puppet{.rate_hz = 40}.trc()));
  const mocap::LimbId knee = limb_of_joint(fit, "knee_l");
  const glm::dvec3 axis = fit.synthesis.skeleton[knee].axis;
  CHECK(glm::dot(axis, glm::dvec3(std::cos(0.7), 0, -std::sin(0.7))) == Approx(1).margin(1e-5));
  // The top of the first step, at 0.375 s.
  CHECK(glm::dot(fit.synthesis.motion[knee].angles[15], axis) == Approx(1.3).margin(0.005));
}

TEST_CASE("a joint that moved too little is reported, and has no figures") {
  Puppet puppet{.stiffness = {{"elbow_l", glm::dvec3(0)}, {"neck", glm::dvec3(0.002)}, {"hip_r", {1, 0, 0}}}};
  puppet.noise_m = GENERATE(0.0, 0.002);
  const SkeletonFit fit = require(fit_text(puppet.noise_m > 0 ? puppet.trc() : puppet.bvh()));
  CHECK(finding_of(fit, "elbow_l") == JointFinding::Still);
  CHECK(finding_of(fit, "neck") == JointFinding::Still);
  CHECK(finding_of(fit, "hip_r") == JointFinding::OneAxis);
  CHECK(finding_of(fit, "knee_r") == JointFinding::AxisOnly);
  for (const char* limb : {"upper_arm_l", "forearm_l", "thigh_r", "shank_r"})
    CHECK_FALSE(length_of(fit, limb));
  CHECK(*length_of(fit, "upper_arm_r") == Approx(kPuppetUpperArmM).margin(0.01));
  CHECK(warns_of(fit, "elbow_l was not found: it moved too little"));
  CHECK(fit.rms_error_m < 0.01);
}

TEST_CASE("a limb without enough markers is reported, and the rest still fits") {
  const Puppet puppet{.is_hidden = [](std::string_view marker, int) {
    return marker.starts_with("LTH") || marker.ends_with("HD");
  }};
  const SkeletonFit fit = require(fit_text(puppet.trc()));
  CHECK(warns_of(fit, "thigh_l is not tracked: it needs 3 markers, and has only LKNE, LKNM"));
  CHECK(finding_of(fit, "hip_l") == JointFinding::Unseen);
  CHECK(finding_of(fit, "neck") == JointFinding::Unseen);
  CHECK_FALSE(length_of(fit, "thigh_l"));
  CHECK(*length_of(fit, "thigh_r") == Approx(kPuppetThighM).margin(0.001));
}

TEST_CASE("a limb that is a marker short borrows those at the joint before it, and says so") {
  const Puppet puppet{.is_hidden = [](std::string_view marker, int) { return marker == "LMT5"; }};
  const SkeletonFit fit = require(fit_text(puppet.trc()));
  CHECK(warns_of(fit, "foot_l borrows markers"));
  CHECK(worst_centre_m(fit, puppet) < 0.001);
}

TEST_CASE("gaps leave the skeleton as it was") {
  const Puppet puppet{.is_hidden = [](std::string_view marker, int frame) {
    return (marker == "LUA1" && frame % 3 == 0) || (marker.starts_with("RTB") && frame > 40 && frame < 70) ||
           (marker.ends_with("SI") && frame < 2) || frame == 100;
  }};
  const SkeletonFit fit = require(fit_text(puppet.trc()));
  CHECK(fit.synthesis.reference_frame == 2);
  CHECK(worst_centre_m(fit, puppet) < 0.001);
  CHECK(fit.rms_error_m < 0.002);
  CHECK(warns_of(fit, "shank_r is hidden for 1.0 s"));

  // The thigh is in sight at first, but a hip has no angle without the pelvis.
  std::vector<int> without_hip;
  read_table(Sheet(joint_angles_csv(fit), "angles.csv"), std::array{Column{"time_s"}, Column{"hip_l_x_deg"}},
             [&](const TableRow& row) {
               if (!row.has("hip_l_x_deg"))
                 without_hip.push_back(static_cast<int>(std::lround(row.number("time_s") * puppet.rate_hz)));
             });
  CHECK(without_hip == std::vector{0, 1, 100});
}

TEST_CASE("a marker that is astray in the middle frame costs only that frame") {
  const Puppet puppet;
  std::string trc = puppet.trc();
  // The first marker's x, in frame 91 of 181, becomes 0.3 m.
  const std::size_t row = trc.find("\n91\t");
  REQUIRE(row != std::string::npos);
  const std::size_t x = trc.find('\t', trc.find('\t', row) + 1) + 1;
  trc.replace(x, trc.find('\t', x) - x, "300");
  CHECK(worst_centre_m(require(fit_text(trc)), puppet) < 0.001);
}

TEST_CASE("another body needs only other chains, and a hinge's centre is nearest the joint before it") {
  const Scratch scratch;
  const auto body = scratch.write("crane.xml", R"(<body version="1"><chain from="mast">
    <joint name="swivel" type="spherical" limb="boom"/><joint name="luff" type="revolute" limb="jib"/></chain></body>)");
  std::string bvh = R"(HIERARCHY ROOT mast { OFFSET 0 0 0 CHANNELS 1 Xposition
    JOINT boom { OFFSET 0 2 0 CHANNELS 2 Yrotation Zrotation
    JOINT jib { OFFSET 0.3 0.4 1.2 CHANNELS 1 Xrotation End Site { OFFSET 0 0 1 } } } }
    MOTION Frames: 20 Frame Time: 0.1)";
  for (int i = 0; i < 20; ++i) bvh += fmt::format("\n{} {} {} {}", 0.1 * i, 5 * i, 20 * std::sin(i), 4 * i);
  const SkeletonFit fit = require(fit_text(bvh, {.capture = {.unit_m = 1}, .body = body}));
  CHECK(glm::distance(fit.synthesis.skeleton[limb_of_joint(fit, "luff")].centre, glm::dvec3(0, 2.4, 1.2)) <
        1e-5);
  CHECK(*length_of(fit, "boom") == Approx(std::hypot(0.4, 1.2)));
}

TEST_CASE("the shipped sample is the puppet's") {
  const SkeletonFit fit = require(mocap::fit_skeleton(mocap::sample_capture()));
  CHECK(worst_centre_m(fit, sample_puppet()) < 0.01);
}

TEST_CASE("write the sample into the working folder", "[.]") {
  CHECK(write_file(mocap::sample_capture().filename(), sample_puppet().trc()));
}

}  // namespace wardsim
