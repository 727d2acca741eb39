#include "model/motion/recording_xml.h"

#include <algorithm>

#include <fmt/core.h>

#include "base/csv.h"
#include "base/markup.h"

namespace wardsim::motion {
namespace {

constexpr float kFurthestTravelM = 200;
constexpr std::array<const char*, 2> kHandAttributes{"left-hand", "right-hand"};
constexpr std::array<const char*, 2> kElbowAttributes{"left-elbow", "right-elbow"};
constexpr std::array<const char*, 2> kFootAttributes{"left-foot", "right-foot"};

Quat turn_of_degrees(Vec3 degrees, const XmlElement& element) {
  const float angle_deg = glm::length(degrees);
  if (angle_deg > 360) element.refuse("a turn is past the limit of 360 degrees");
  return angle_deg < 1e-4f ? kUnturned : glm::angleAxis(glm::radians(angle_deg), degrees / angle_deg);
}

Frame read_recorded_frame(const XmlElement& element, const char* attribute) {
  const std::vector<float> n = element.numbers(attribute);
  if (n.size() != 6) element.refuse(fmt::format("'{}' must be 6 numbers: a place, and a turn", attribute));
  const Vec3 place(n[0], n[1], n[2]);
  if (glm::length(place) > kFurthestTravelM)
    element.refuse(fmt::format("'{}' is past the limit of {} m", attribute, kFurthestTravelM));
  return {place, turn_of_degrees({n[3], n[4], n[5]}, element)};
}

RecordedParts parts_in(const XmlElement& pose) {
  return {pose.has("hips") || pose.has(kFootAttributes[0]) || pose.has(kFootAttributes[1]),
          pose.has("spine"),
          pose.has("neck"),
          {pose.has(kHandAttributes[0]), pose.has(kHandAttributes[1])}};
}

RecordedPose read_recorded_pose(const XmlElement& element, const RecordedParts& parts) {
  element.allow({"hips", "spine", "neck", "left-hand", "right-hand", "left-elbow", "right-elbow", "left-foot",
                 "right-foot"});
  if (parts_in(element) != parts) element.refuse("every <pose> must give the same parts as the first");
  RecordedPose pose{.spine = turn_of_degrees(element.vec3("spine", Vec3(0)), element),
                    .neck = turn_of_degrees(element.vec3("neck", Vec3(0)), element)};
  if (parts.legs) pose.hips = read_recorded_frame(element, "hips");
  for (std::size_t i = 0; i < kSides.size(); ++i) {
    if (parts.legs) pose.feet[i] = read_recorded_frame(element, kFootAttributes[i]);
    if (parts.arms[i]) pose.hands[i] = read_recorded_frame(element, kHandAttributes[i]);
    pose.elbows[i] = element.vec3(kElbowAttributes[i], Vec3(0));
    if (glm::length(pose.elbows[i]) > 1.02f) element.refuse("an elbow's direction must be no longer than 1");
  }
  return pose;
}

std::string three_numbers(Vec3 v, int decimals) {
  return fmt::format("{} {} {}", csv_number(v.x, decimals), csv_number(v.y, decimals),
                     csv_number(v.z, decimals));
}

std::string turn_text(const Quat& turn) {
  const Quat short_way = turn.w < 0 ? -turn : turn;
  return three_numbers(glm::axis(short_way) * glm::degrees(glm::angle(short_way)), 1);
}

std::string pose_xml(const RecordedPose& pose, const RecordedParts& parts) {
  std::string xml = "    <pose";
  const auto add = [&](const char* name, const std::string& value) {
    xml += fmt::format(R"( {}="{}")", name, value);
  };
  const auto text_of = [](const Frame& frame) {
    return three_numbers(frame.position, 4) + ' ' + turn_text(frame.rotation);
  };
  if (parts.legs) add("hips", text_of(pose.hips));
  if (parts.spine) add("spine", turn_text(pose.spine));
  if (parts.neck) add("neck", turn_text(pose.neck));
  for (std::size_t i = 0; i < kSides.size(); ++i) {
    if (parts.arms[i]) add(kHandAttributes[i], text_of(pose.hands[i]));
    if (parts.arms[i]) add(kElbowAttributes[i], three_numbers(pose.elbows[i], 2));
    if (parts.legs) add(kFootAttributes[i], text_of(pose.feet[i]));
  }
  return xml + "/>\n";
}

}  // namespace

Recording read_recording(const XmlElement& element, const ClipParts& parts, float duration_s) {
  element.allow({"t", "rate", "shape"}, {"pose"});
  const std::vector<XmlElement> poses = element.children();
  if (poses.empty()) element.refuse("a <recording> needs at least one <pose>");
  Recording recording{element.number_in("t", 0, duration_s), element.number_in("rate", 1, 240),
                      parts_in(poses.front()), element.has("shape") ? parts.shape(element) : HandShape{}};
  for (const XmlElement& pose : poses) recording.poses.push_back(read_recorded_pose(pose, recording.parts));
  if (recording.end_s() > duration_s + 1e-3f)
    element.refuse(
        fmt::format("the recording runs to {:.2f} s, past the clip's 'duration'", recording.end_s()));
  return recording;
}

std::string recording_xml(const Recording& recording, std::string_view shape) {
  std::string xml = fmt::format("  <recording t=\"{:g}\" rate=\"{:g}\" shape=\"{}\">\n", recording.start_s,
                                recording.rate_hz, markup_text(shape));
  for (const RecordedPose& pose : recording.poses) xml += pose_xml(pose, recording.parts);
  return xml + "  </recording>\n";
}

}  // namespace wardsim::motion
