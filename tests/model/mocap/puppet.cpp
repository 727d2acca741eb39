#include "puppet.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

#include "base/random.h"
#include "support/scratch.h"

namespace wardsim {
namespace {

using glm::dmat4;
using glm::dvec3;

constexpr double kCycleRadPerS = 2 * std::numbers::pi / 1.5;

struct PuppetBone {
  std::string joint;
  std::string name;
  int parent = -1;
  dvec3 offset{0};
  std::map<std::string, dvec3> markers;
};

/// Y is up, and it faces +z. Depth first, as BVH has them.
std::vector<PuppetBone> puppet_bones() {
  std::vector<PuppetBone> bones{{"root",
                                 "Hips",
                                 -1,
                                 {},
                                 {{"LASI", {.12, .08, .09}},
                                  {"RASI", {-.12, .08, .09}},
                                  {"LPSI", {.05, .12, -.11}},
                                  {"RPSI", {-.05, .12, -.11}}}},
                                {"waist",
                                 "Spine",
                                 0,
                                 {0, .14, 0},
                                 {{"CLAV", {0, .37, .07}},
                                  {"STRN", {0, .18, .12}},
                                  {"C7", {0, .44, -.07}},
                                  {"T10", {0, .12, -.11}},
                                  {"LClavicle", {.13, .4, .03}},
                                  {"RClavicle", {-.13, .4, .03}}}},
                                {"neck",
                                 "Head",
                                 1,
                                 {0, .46, 0},
                                 {{"LFHD", {.06, .2, .08}},
                                  {"RFHD", {-.06, .2, .08}},
                                  {"LBHD", {.07, .13, -.08}},
                                  {"RBHD", {-.07, .13, -.08}},
                                  {"Nose", {0, .08, .11}}}}};
  const auto add_side = [&](double side, int parent, const std::vector<PuppetBone>& chain) {
    for (const PuppetBone& bone : chain) {
      PuppetBone sided{bone.joint + (side > 0 ? "_l" : "_r"), (side > 0 ? "Left" : "Right") + bone.name,
                       parent, bone.offset * dvec3(side, 1, 1)};
      for (const auto& [name, at] : bone.markers)
        sided.markers[(side > 0 ? "L" : "R") + name] = at * dvec3(side, 1, 1);
      parent = static_cast<int>(bones.size());
      bones.push_back(sided);
    }
  };
  for (const double side : {1, -1})
    add_side(side, 1,
             {{"shoulder",
               "Arm",
               0,
               {.19, .36, 0},
               {{"UA1", {.05, -.07, .03}},
                {"UA2", {.03, -.13, -.05}},
                {"LEL", {.045, -.31, 0}},
                {"MEL", {-.045, -.31, 0}}}},
              {"elbow",
               "ForeArm",
               0,
               {0, -kPuppetUpperArmM, 0},
               {{"FRM", {.045, -.08, 0}}, {"WRA", {0, -.26, .035}}, {"WRB", {0, -.26, -.035}}}},
              {"wrist",
               "Hand",
               0,
               {0, -kPuppetForearmM, 0},
               {{"Hand1", {.02, -.03, 0}}, {"Hand2", {.02, -.1, .04}}, {"Hand3", {.02, -.1, -.04}}}}});
  for (const double side : {1, -1})
    add_side(side, 0,
             {{"hip",
               "UpLeg",
               0,
               {.09, 0, 0},
               {{"TH1", {.02, -.12, .09}},
                {"TH2", {.08, -.17, -.04}},
                {"KNE", {.055, -.44, 0}},
                {"KNM", {-.055, -.44, 0}}}},
              {"knee",
               "Leg",
               0,
               {0, -kPuppetThighM, 0},
               {{"TB1", {0, -.08, .055}},
                {"TB2", {.05, -.16, -.04}},
                {"ANK", {.04, -.42, 0}},
                {"ANM", {-.04, -.42, 0}}}},
              {"ankle",
               "Foot",
               0,
               {0, -kPuppetShankM, 0},
               {{"HEE", {0, -.04, -.07}}, {"MT5", {.05, -.06, .11}}, {"TOE", {-.03, -.05, .17}}}}});
  return bones;
}

const std::vector<PuppetBone>& shared_bones() {
  static const std::vector<PuppetBone> kBones = puppet_bones();
  return kBones;
}

/// About x, y and z, as for the left side.
dvec3 puppet_angles(const Puppet& puppet, std::string_view joint, double t) {
  const bool is_right = joint.ends_with("_r");
  const double phase = kCycleRadPerS * t + (is_right ? std::numbers::pi : 0);
  const double lift = std::pow(std::max(std::sin(phase), 0.0), 2);
  const double stride = puppet.stride_rad * std::cos(phase);
  const double raised = std::min(1.0, 1.6 * std::pow(std::sin(std::numbers::pi * t / 6), 2));
  if (joint == "waist")
    return {0.06 + 0.06 * std::sin(2.1 * t), 0.2 * std::sin(1.05 * t), 0.05 * std::sin(phase)};
  if (joint == "neck") return {0.25 * std::sin(3.1 * t), 0.5 * std::sin(2.1 * t), 0.2 * std::sin(1.05 * t)};
  if (joint.starts_with("hip"))
    return {stride - 0.7 * lift, 0.5 * lift * std::sin(1.3 * t), 0.35 * lift * std::abs(std::cos(0.9 * t))};
  if (joint.starts_with("knee")) return {1.3 * lift, 0, 0};
  if (joint.starts_with("ankle")) return {-stride - lift * (0.35 + 0.3 * std::sin(2 * t)), 0, 0};
  if (joint == "shoulder_r") return {-0.3 * raised * std::sin(2.1 * t), 1.3 * raised, 0.15 + 1.1 * raised};
  if (joint == "elbow_r") return {-0.2 - raised * (1.2 + 0.4 * std::sin(2 * phase)), 0, 0};
  if (joint == "shoulder_l")
    return {0.45 * std::sin(phase), 0.4 * std::sin(2.1 * t), 0.35 - 0.2 * std::cos(3.1 * t)};
  if (joint == "elbow_l") return {-0.7 + 0.5 * std::sin(phase), 0, 0};
  if (joint.starts_with("wrist")) return {0, 0, 0.45 * std::sin(3.1 * t)};
  return {};
}

dmat4 turn_about(int axis, double angle_rad) { return glm::rotate(dmat4(1), angle_rad, glm::dmat3(1)[axis]); }

dmat4 local_turn(const Puppet& puppet, const PuppetBone& bone, double t) {
  dvec3 angles =
      puppet_angles(puppet, bone.joint, t) * (bone.joint.ends_with("_r") ? dvec3(1, -1, -1) : dvec3(1));
  if (const auto stiff = puppet.stiffness.find(bone.joint); stiff != puppet.stiffness.end())
    angles *= stiff->second;
  return turn_about(2, angles.z) * turn_about(0, angles.x) * turn_about(1, angles.y);
}

dmat4 root_frame(const Puppet& puppet, double t) {
  const double steps = std::floor(kCycleRadPerS * t / std::numbers::pi);
  const double leg_m = kPuppetThighM + kPuppetShankM;
  const double step_m = 2 * leg_m * std::sin(puppet.stride_rad);
  const double lean_rad = -puppet.stride_rad * std::cos(kCycleRadPerS * t - steps * std::numbers::pi);
  const double belt_m = puppet.on_treadmill ? step_m * kCycleRadPerS * t / std::numbers::pi : 0;
  const dvec3 hips(0.4, 0.08 + leg_m * std::cos(lean_rad),
                   steps * step_m + leg_m * std::sin(lean_rad) - belt_m);
  return turn_about(0, puppet.is_z_up ? std::numbers::pi / 2 : 0) * turn_about(1, 0.7) *
         glm::translate(dmat4(1), hips);
}

std::vector<dmat4> puppet_pose(const Puppet& puppet, int frame) {
  const double t = frame / puppet.rate_hz;
  std::vector<dmat4> world;
  for (const PuppetBone& bone : shared_bones())
    world.push_back(bone.parent < 0
                        ? root_frame(puppet, t)
                        : glm::translate(world[bone.parent], bone.offset) * local_turn(puppet, bone, t));
  return world;
}

/// The three angles, in degrees, that give `m` when turned about these axes in order.
std::string euler_text(const dmat4& m, std::string_view order) {
  const int i = order[0] - 'X';
  const int j = order[1] - 'X';
  const int k = order[2] - 'X';
  const double sign = (i + 1) % 3 == j ? 1 : -1;
  const dvec3 angles(std::atan2(-sign * m[k][j], m[k][k]), std::asin(std::clamp(sign * m[k][i], -1.0, 1.0)),
                     std::atan2(-sign * m[j][i], m[i][i]));
  return fmt::format(" {:.5f} {:.5f} {:.5f}", glm::degrees(angles.x), glm::degrees(angles.y),
                     glm::degrees(angles.z));
}

std::string hierarchy_text(const Puppet& puppet, int index) {
  const PuppetBone& bone = shared_bones()[index];
  const auto offset = [&](dvec3 v) {
    return fmt::format("OFFSET {:.7g} {:.7g} {:.7g}\n", v.x / puppet.unit_m, v.y / puppet.unit_m,
                       v.z / puppet.unit_m);
  };
  std::string children;
  for (int i = 0; i < std::ssize(shared_bones()); ++i)
    if (shared_bones()[i].parent == index) children += hierarchy_text(puppet, i);
  if (children.empty()) children = "End Site\n{\n" + offset(bone.markers.rbegin()->second) + "}\n";
  return fmt::format("{} {}\n{{\n{}CHANNELS {} {}rotation\n{}}}\n", index == 0 ? "ROOT" : "JOINT", bone.name,
                     offset(bone.offset), index == 0 ? "6 Xposition Yposition Zposition" : "3",
                     fmt::join(puppet.channels, "rotation "), children);
}

std::string marker_text(const Puppet& puppet, dvec3 point, Random& random) {
  std::string text;
  for (int axis = 0; axis < 3; ++axis)
    text += fmt::format("\t{:.{}f}", (point[axis] + random.normal(0, puppet.noise_m)) / puppet.unit_m,
                        puppet.unit_m == 1 ? 4 : 1);
  return text;
}

}  // namespace

glm::dvec3 Puppet::joint_at(std::string_view joint, int frame) const {
  return puppet_pose(*this, frame)
      .at(std::ranges::find(shared_bones(), joint, &PuppetBone::joint) - shared_bones().begin())[3];
}

std::string Puppet::trc() const {
  std::string names;
  std::string axes;
  int count = 0;
  for (const PuppetBone& bone : shared_bones()) {
    for (const auto& [name, at] : bone.markers) {
      names += fmt::format("\t{}\t\t", name);
      axes += fmt::format("\tX{0}\tY{0}\tZ{0}", ++count);
    }
  }
  std::string text = fmt::format(
      "PathFileType\t4\t(X/Y/"
      "Z)\tsynthetic\nDataRate\tCameraRate\tNumFrames\tNumMarkers\tUnits\n{0}\t{0}\t{1}\t{2}\t{3}\nFrame#"
      "\tTime{4}\n\t{5}\n\n",
      rate_hz, frames, count, unit_m == 1 ? "m" : "mm", names, axes);
  Random random(seed);
  for (int frame = 0; frame < frames; ++frame) {
    text += fmt::format("{}\t{:.3f}", frame + 1, frame / rate_hz);
    const std::vector<dmat4> pose = puppet_pose(*this, frame);
    for (std::size_t i = 0; i < pose.size(); ++i) {
      for (const auto& [name, at] : shared_bones()[i].markers) {
        const std::string fields = marker_text(*this, pose[i] * glm::dvec4(at, 1), random);
        text += is_hidden && is_hidden(name, frame) ? "\t\t\t" : fields;
      }
    }
    text += '\n';
  }
  return text;
}

std::string Puppet::bvh() const {
  std::string text = fmt::format("HIERARCHY\n{}MOTION\nFrames: {}\nFrame Time: {:.7f}\n",
                                 hierarchy_text(*this, 0), frames, 1 / rate_hz);
  for (int frame = 0; frame < frames; ++frame) {
    const dmat4 root = root_frame(*this, frame / rate_hz);
    text += fmt::format("{:.5f} {:.5f} {:.5f}", root[3].x / unit_m, root[3].y / unit_m, root[3].z / unit_m);
    for (const PuppetBone& bone : shared_bones())
      text += euler_text(bone.parent < 0 ? root : local_turn(*this, bone, frame / rate_hz), channels);
    text += '\n';
  }
  return text;
}

Result<mocap::SkeletonFit> fit_text(std::string_view text, const mocap::FitOptions& options) {
  const Scratch scratch;
  return mocap::fit_skeleton(scratch.write("capture", text), options);
}

mocap::LimbId limb_of_joint(const mocap::SkeletonFit& fit, std::string_view joint) {
  return mocap::LimbId(std::ranges::find(fit.body.limbs, joint, &mocap::BodyPart::joint) -
                       fit.body.limbs.begin());
}

std::string edited(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace wardsim
