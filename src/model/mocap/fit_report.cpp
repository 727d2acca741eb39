#include "model/mocap/fit_report.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/csv.h"
#include "base/text.h"

namespace wardsim::mocap {
namespace {

using FitJson = nlohmann::ordered_json;

constexpr double kLongGapS = 0.5;

/// By JointFinding.
constexpr std::array<std::string_view, kJointFindingNames.size()> kFindingCauses{
    "",
    "its axis was found, but its centre needs the joint before it",
    "it moved too little, but for one axis",
    "it only rolled about the limb, and bent too little",
    "it moved too little beside the play between its limbs",
    "it moved too little",
    "its two limbs were not tracked together for 3 frames"};

std::size_t index_of_finding(const SkeletonFit& fit, LimbId joint) {
  return static_cast<std::size_t>(fit.synthesis.skeleton[joint].finding);
}

std::vector<LimbId> joints_of(const BodyChains& body) {
  std::vector<LimbId> joints = body.limbs.ids();
  std::erase_if(joints, [&](LimbId limb) { return !body.limbs[limb].parent; });
  return joints;
}

std::string up_name(Vec3d up) {
  const int axis = up.x != 0 ? 0 : up.y != 0 ? 1 : 2;
  return fmt::format("{}{}", up[axis] < 0 ? "-" : "", "xyz"[axis]);
}

std::size_t longest_gap(const LimbTrack& limb) {
  std::size_t longest = 0;
  std::size_t run = 0;
  for (const std::optional<DualQuat>& frame : limb.frames)
    longest = std::max(longest, run = frame ? 0 : run + 1);
  return longest;
}

double to_micron(double value) { return std::round(value * 1e6) / 1e6 + 0.0; }
FitJson vector_json(Vec3d v) { return {to_micron(v.x), to_micron(v.y), to_micron(v.z)}; }

FitJson joint_json(const SkeletonFit& fit, LimbId joint) {
  const SkeletonLimb& bone = fit.synthesis.skeleton[joint];
  const bool is_found = fit.is_found(joint);
  const bool has_axis = bone.axis != Vec3d(0) && bone.finding <= JointFinding::AxisOnly;
  return {{"type", kJointTypeNames[static_cast<std::size_t>(fit.body.limbs[joint].type)]},
          {"status", kJointFindingNames[index_of_finding(fit, joint)]},
          {"centre_m", is_found ? vector_json(bone.centre) : FitJson()},
          {"axis", has_axis ? vector_json(bone.axis) : FitJson()},
          {"uncertainty_m", is_found ? FitJson(to_micron(bone.uncertainty_m)) : FitJson()}};
}

FitJson limb_json(const Capture& capture, LimbId limb) {
  const LimbTrack& track = capture.limbs[limb];
  return {{"frames", std::ranges::count_if(track.frames, &std::optional<DualQuat>::has_value)},
          {track.is_tracked() ? "from" : "missing", capture.sources[limb]}};
}

std::string joint_text(const SkeletonFit& fit, LimbId joint) {
  if (!fit.is_found(joint)) return fmt::format("not found: {}", kFindingCauses[index_of_finding(fit, joint)]);
  const SkeletonLimb& bone = fit.synthesis.skeleton[joint];
  const auto three = [](Vec3d v) { return fmt::format("{:6.3f} {:6.3f} {:6.3f}", v.x, v.y, v.z); };
  return fmt::format("at {} m, +/- {:4.1f} mm{}", three(bone.centre), 1000 * bone.uncertainty_m,
                     bone.axis == Vec3d(0) ? "" : ", axis " + three(bone.axis));
}

}  // namespace

std::vector<Diagnostic> fit_warnings(const SkeletonFit& fit) {
  const Capture& capture = fit.capture;
  std::vector<Diagnostic> warnings = capture.warnings;
  const auto warn = [&](const std::string& message) {
    warnings.push_back({capture.file, 0, one_line(message)});
  };
  for (const LimbId limb : fit.body.limbs.ids()) {
    const std::string& name = fit.body.limbs[limb].name;
    const double gap_s = static_cast<double>(longest_gap(capture.limbs[limb])) / capture.rate_hz;
    if (!capture.limbs[limb].is_tracked())
      warn(fmt::format("{} is not tracked: {}", name, capture.sources[limb]));
    if (gap_s > kLongGapS)
      warn(fmt::format("{} is hidden for {:.1f} s on end, and is bridged there", name, gap_s));
  }
  for (const LimbId joint : joints_of(fit.body)) {
    const BodyPart& part = fit.body.limbs[joint];
    if (!fit.is_found(joint) && capture.limbs[joint].is_tracked() && capture.limbs[*part.parent].is_tracked())
      warn(fmt::format("{} was {}", part.joint, joint_text(fit, joint)));
  }
  return warnings;
}

std::string fit_report_text(const SkeletonFit& fit) {
  constexpr std::array<std::string_view, 4> kUnitWords{"as given", "from the file", "from the body's size",
                                                       "a guess"};
  const Capture& capture = fit.capture;
  std::string text = fmt::format(
      "frames     {} at {:.5g} a second, {:.2f} s\nunit       {:.5g} m, {}\nup         {}\nRMS error  {:.1f} "
      "mm\n\nSegments\n",
      capture.frames, capture.rate_hz, capture.duration_s(), capture.unit_m,
      kUnitWords[static_cast<std::size_t>(capture.unit_source)], up_name(capture.up), 1000 * fit.rms_error_m);
  const auto add_row = [&](std::string_view name, std::string_view words) {
    text += one_line(fmt::format("  {:<12} {}", name, words)) + '\n';
  };
  for (const LimbLength& segment : fit.segments)
    add_row(fit.body.limbs[segment.limb].name,
            segment.length_m ? fmt::format("{:.3f} m", *segment.length_m) : "not found");
  text += fmt::format("\nJoints, at frame {}\n", fit.synthesis.reference_frame + 1);
  for (const LimbId joint : joints_of(fit.body)) add_row(fit.body.limbs[joint].joint, joint_text(fit, joint));
  text += "\nLimbs\n";
  for (const LimbId limb : fit.body.limbs.ids())
    add_row(fit.body.limbs[limb].name,
            (capture.limbs[limb].is_tracked() ? "" : "not tracked: ") + capture.sources[limb]);
  if (!capture.unused_markers.empty())
    add_row("(unused)", fmt::to_string(fmt::join(capture.unused_markers, ", ")));
  return text;
}

std::string fit_report_json(const SkeletonFit& fit) {
  const Capture& capture = fit.capture;
  FitJson json{{"version", 1},
               {"frames", capture.frames},
               {"rms_error_m", to_micron(fit.rms_error_m)},
               {"segments_m", FitJson::object()},
               {"rate_hz", to_micron(capture.rate_hz)},
               {"unit_m", capture.unit_m},
               {"unit_source", kUnitSourceNames[static_cast<std::size_t>(capture.unit_source)]},
               {"up", up_name(capture.up)},
               {"reference_frame", fit.synthesis.reference_frame + 1}};
  for (const LimbLength& segment : fit.segments)
    json["segments_m"][fit.body.limbs[segment.limb].name] =
        segment.length_m ? FitJson(to_micron(*segment.length_m)) : FitJson();
  for (const LimbId joint : joints_of(fit.body))
    json["joints"][fit.body.limbs[joint].joint] = joint_json(fit, joint);
  for (const LimbId limb : fit.body.limbs.ids())
    json["limbs"][fit.body.limbs[limb].name] = limb_json(capture, limb);
  json["unused_markers"] = capture.unused_markers;
  return json.dump(2, ' ', false, FitJson::error_handler_t::replace) + '\n';
}

std::string joint_angles_csv(const SkeletonFit& fit) {
  struct Column {
    LimbId joint;
    Vec3d axis;
  };
  std::vector<Column> columns;
  std::string csv = "time_s";
  for (const LimbId joint : joints_of(fit.body)) {
    const BodyPart& part = fit.body.limbs[joint];
    const bool is_hinge = part.type == JointType::Revolute;
    for (int axis = 0; axis < (is_hinge ? 1 : 3); ++axis) {
      csv +=
          ',' + csv_text(is_hinge ? part.joint + "_deg" : fmt::format("{}_{}_deg", part.joint, "xyz"[axis]));
      columns.push_back({joint, is_hinge ? fit.synthesis.skeleton[joint].axis : Mat3d(1)[axis]});
    }
  }
  for (std::size_t frame = 0; frame < fit.capture.frames; ++frame) {
    csv += '\n' + csv_number(static_cast<double>(frame) / fit.capture.rate_hz, 5);
    for (const auto& [joint, axis] : columns) {
      csv += ',';
      const bool is_seen = fit.capture.limbs[joint].frames[frame] &&
                           fit.capture.limbs[*fit.body.limbs[joint].parent].frames[frame];
      if (fit.synthesis.skeleton[joint].finding < JointFinding::Still && is_seen)
        csv += csv_number(glm::degrees(glm::dot(fit.synthesis.motion[joint].angles[frame], axis)));
    }
  }
  return csv + '\n';
}

}  // namespace wardsim::mocap
