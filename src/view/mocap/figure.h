// A fitted capture at one frame, drawn flat on the canvas.
#pragma once

#include <cstddef>
#include <vector>

#include "model/mocap/fit.h"
#include "view/ui/canvas.h"

namespace wardsim {

constexpr Colour kInputColour{0xc2570c};
constexpr Colour kRecoveredColour = kTeal;

/// How the user has turned the body.
struct FigureAngle {
  float yaw_rad = 0.6f;
  float pitch_rad = 0.2f;
};

/// Where a capture is, and how much room it takes.
class CaptureFraming {
 public:
  explicit CaptureFraming(const mocap::SkeletonFit& fit);

  /// From the capture's axes to ones with y up and the floor at 0, and the body over the origin.
  mocap::DualQuat upright_at(std::size_t frame) const;
  float height_m() const { return height_m_; }
  float radius_m() const { return radius_m_; }

 private:
  mocap::Quatd upright_;
  std::vector<mocap::Vec3d> middles_;  ///< By frame, on the floor.
  float height_m_ = 0.1f;
  float radius_m_ = 0.1f;
};

class CaptureFigure {
 public:
  /// All but `area` and `angle` must outlive it.
  CaptureFigure(Canvas& canvas, const mocap::SkeletonFit& fit, const CaptureFraming& framing,
                const Rect& area, FigureAngle angle, std::size_t frame);

  void draw_floor();
  /// The markers, and a shell round those of each limb.
  void draw_input(bool with_shells);
  /// Shells round where the skeleton puts the markers.
  void draw_recovered(Colour colour);
  /// Links between the joints that were found.
  void draw_links();
  /// Their centres, and the axes of the hinges.
  void draw_joints();

 private:
  Vec2 on_canvas(Vec3 upright) const;
  Vec2 project(mocap::Vec3d point) const { return on_canvas(Vec3(to_upright_ * point)); }
  void draw_shell(std::vector<Vec2> points, Colour colour);
  mocap::Vec3d middle_of(mocap::LimbId limb) const;

  Canvas& canvas_;
  const mocap::SkeletonFit& fit_;
  std::size_t frame_;
  mocap::DualQuat to_upright_;
  glm::quat view_;
  float units_per_m_;
  Vec2 origin_;
};

}  // namespace wardsim
