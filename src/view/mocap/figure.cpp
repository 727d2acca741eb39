#include "view/mocap/figure.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "model/mocap/subject.h"

namespace wardsim {
namespace {

using mocap::LimbId;
using mocap::LimbMarker;
using mocap::Vec3d;

/// By the monotone chain.
std::vector<Vec2> hull_round(std::vector<Vec2> points) {
  std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
  std::vector<Vec2> hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t start = hull.size();
    for (const Vec2 point : points) {
      while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
        hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

/// So that a person faces the viewer at first.
mocap::Quatd facing_front(const mocap::SkeletonFit& fit) {
  const mocap::Subject subject(fit);
  mocap::Path line = subject.across("hip");
  if (line.empty()) line = subject.across("shoulder");
  const double yaw_rad = line.empty() ? 0 : std::atan2(line.front().z, line.front().x);
  return glm::angleAxis(yaw_rad, Vec3d(0, 1, 0)) * mocap::Quatd(fit.capture.up, Vec3d(0, 1, 0));
}

}  // namespace

CaptureFraming::CaptureFraming(const mocap::SkeletonFit& fit) : upright_(facing_front(fit)) {
  const std::vector<LimbMarker>& markers = fit.capture.markers;
  double low_m = std::numeric_limits<double>::max();
  double high_m = -low_m;
  std::vector<Vec3d> points(markers.size());
  for (std::size_t frame = 0; frame < fit.capture.frames; ++frame) {
    Vec3d middle(0);
    for (std::size_t i = 0; i < markers.size(); ++i) {
      points[i] = upright_ * (fit.synthesis.motion[markers[i].limb].recovered[frame] * markers[i].local);
      middle += points[i] / static_cast<double>(markers.size());
    }
    for (const Vec3d& point : points) {
      low_m = std::min(low_m, point.y);
      high_m = std::max(high_m, point.y);
      radius_m_ = std::max(radius_m_, static_cast<float>(std::hypot(point.x - middle.x, point.z - middle.z)));
    }
    middles_.push_back(middle);
  }
  for (Vec3d& middle : middles_) middle.y = low_m;
  height_m_ = std::max(height_m_, static_cast<float>(high_m - low_m));
}

mocap::DualQuat CaptureFraming::upright_at(std::size_t frame) const {
  return mocap::DualQuat::of(upright_, -middles_[frame]);
}

CaptureFigure::CaptureFigure(Canvas& canvas, const mocap::SkeletonFit& fit, const CaptureFraming& framing,
                             const Rect& area, FigureAngle angle, std::size_t frame)
    : canvas_(canvas),
      fit_(fit),
      frame_(frame),
      to_upright_(framing.upright_at(frame)),
      view_(motion::about_x(angle.pitch_rad) * motion::about_y(angle.yaw_rad)),
      units_per_m_(
          std::min(0.84f * area.height / framing.height_m(), 0.56f * area.width / framing.radius_m())),
      origin_(area.centre() + Vec2(0, units_per_m_ * framing.height_m() * std::cos(angle.pitch_rad) / 2)) {}

Vec2 CaptureFigure::on_canvas(Vec3 upright) const {
  return origin_ + Vec2(view_ * upright) * Vec2(units_per_m_, -units_per_m_);
}

void CaptureFigure::draw_floor() {
  constexpr float kTileM = 0.25f;
  constexpr float kRadiusM = 0.75f;
  // The tiles stay in the laboratory, so that they slip by under someone who walks.
  const Vec3 slip = glm::mod(Vec3(to_upright_.shift()), kTileM);
  for (int line = -3; line < 3; ++line) {
    for (const int axis : {0, 2}) {
      Vec3 middle(0);
      Vec3 half(0);
      middle[axis] = slip[axis] + line * kTileM;
      half[2 - axis] = std::sqrt(std::max(kRadiusM * kRadiusM - middle[axis] * middle[axis], 0.f));
      canvas_.line(on_canvas(middle - half), on_canvas(middle + half), kHairline, 1);
    }
  }
}

void CaptureFigure::draw_shell(std::vector<Vec2> points, Colour colour) {
  if (points.size() < 3) return;
  const std::vector<Vec2> hull = hull_round(std::move(points));
  canvas_.fill_convex(hull, colour.faded(0.17f));
  for (std::size_t i = 0; i < hull.size(); ++i)
    canvas_.line(hull[i], edge_of(hull, i).b, colour.faded(0.55f), 1);
}

void CaptureFigure::draw_input(bool with_shells) {
  for (const LimbId limb : fit_.body.limbs.ids()) {
    std::vector<Vec2> points;
    for (const LimbMarker& marker : fit_.capture.markers)
      if (marker.limb == limb && marker.track[frame_]) points.push_back(project(*marker.track[frame_]));
    if (with_shells) draw_shell(points, kInputColour);
    for (const Vec2 point : points) canvas_.disc(point, 2.2f, kInputColour);
  }
}

void CaptureFigure::draw_recovered(Colour colour) {
  for (const LimbId limb : fit_.body.limbs.ids()) {
    std::vector<Vec2> points;
    for (const LimbMarker& marker : fit_.capture.markers)
      if (marker.limb == limb)
        points.push_back(project(fit_.synthesis.motion[limb].recovered[frame_] * marker.local));
    draw_shell(std::move(points), colour);
  }
}

Vec3d CaptureFigure::middle_of(LimbId limb) const {
  Vec3d sum(0);
  double count = 0;
  for (const LimbMarker& marker : fit_.capture.markers) {
    if (marker.limb != limb) continue;
    sum += marker.local;
    ++count;
  }
  return fit_.synthesis.motion[limb].recovered[frame_] * (sum / count);
}

void CaptureFigure::draw_links() {
  const auto& limbs = fit_.body.limbs;
  const auto centre = [&](LimbId joint) { return project(fit_.synthesis.centre_at(joint, frame_)); };
  for (const LimbId limb : limbs.ids()) {
    if (!fit_.is_found(limb)) continue;
    const LimbId parent = *limbs[limb].parent;
    if (fit_.is_found(parent))
      canvas_.line(centre(parent), centre(limb), kDeepTeal, 3.5f);
    else if (!limbs[parent].parent)
      canvas_.line(project(middle_of(parent)), centre(limb), kDeepTeal, 2);
    const auto carries_on = [&](LimbId next) { return limbs[next].parent == limb && fit_.is_found(next); };
    if (std::ranges::none_of(limbs.ids(), carries_on))
      canvas_.line(centre(limb), project(middle_of(limb)), kDeepTeal, 2);
  }
}

void CaptureFigure::draw_joints() {
  constexpr double kHalfAxisM = 0.08;
  for (const LimbId limb : fit_.body.limbs.ids()) {
    if (!fit_.is_found(limb)) continue;
    const mocap::SkeletonLimb& bone = fit_.synthesis.skeleton[limb];
    const Vec3d centre = fit_.synthesis.centre_at(limb, frame_);
    const Vec3d half =
        (fit_.synthesis.motion[limb].recovered[frame_] * bone.frame.inverse()).real * bone.axis * kHalfAxisM;
    const bool is_hinge = bone.axis != Vec3d(0);
    if (is_hinge) canvas_.line(project(centre - half), project(centre + half), kInk, 2);
    canvas_.disc(project(centre), is_hinge ? 3.5f : 6.5f, kInk);
    if (!is_hinge) canvas_.disc(project(centre), 4.2f, kPaper);
  }
}

}  // namespace wardsim
