#include "model/motion/gait.h"

#include <cmath>

#include <fmt/format.h>

#include "base/xml.h"

namespace wardsim::motion {
namespace {

XmlElement gait_child(const XmlElement& root, const char* name) {
  const std::optional<XmlElement> element = root.child(name);
  if (!element) root.refuse(fmt::format("<gait> needs a <{}>", name));
  return *element;
}

GaitCurve read_curve(const XmlElement& root, const char* name) {
  const XmlElement element = gait_child(root, name);
  element.allow({"degrees"});
  GaitCurve curve{element.numbers("degrees")};
  if (curve.samples_rad.size() < 4) element.refuse("a curve needs at least 4 angles");
  for (float& sample : curve.samples_rad) {
    if (std::abs(sample) > 120) element.refuse(fmt::format("{} is past the limit of 120 degrees", sample));
    sample = glm::radians(sample);
  }
  return curve;
}

}  // namespace

float GaitCurve::at(float phase) const {
  const std::size_t count = samples_rad.size();
  const float place = (phase - std::floor(phase)) * static_cast<float>(count);
  const auto index = static_cast<std::size_t>(place);
  const float t = place - static_cast<float>(index);
  const auto sample = [&](std::size_t step) { return samples_rad[(index + count + step - 1) % count]; };
  const float a = sample(0);
  const float b = sample(1);
  const float c = sample(2);
  const float d = sample(3);
  return b + 0.5f * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

float Gait::stride_m(float speed_mps, float scale) const {
  // People of different sizes walk alike at the same Froude number.
  return scale * stride_at_1mps_m * std::pow(speed_mps / std::sqrt(scale), stride_exponent);
}

Gait read_gait(const std::filesystem::path& path) {
  const XmlFile file(path, "gait", 1);
  const XmlElement root = file.root();
  root.allow({"version"},
             {"stride", "hip", "knee", "ankle", "pelvis-turn", "pelvis-list", "shoulder", "elbow"});
  const XmlElement stride = gait_child(root, "stride");
  stride.allow({"metres", "exponent", "of-curves"});
  return {.stride_at_1mps_m = stride.number_in("metres", 0.5f, 2),
          .stride_exponent = stride.number_in("exponent", 0.1f, 1),
          .curves_stride_m = stride.number_in("of-curves", 0.5f, 2),
          .hip = read_curve(root, "hip"),
          .knee = read_curve(root, "knee"),
          .ankle = read_curve(root, "ankle"),
          .pelvis_turn = read_curve(root, "pelvis-turn"),
          .pelvis_list = read_curve(root, "pelvis-list"),
          .shoulder = read_curve(root, "shoulder"),
          .elbow = read_curve(root, "elbow")};
}

}  // namespace wardsim::motion
