// The viewer: a capture, the motion recovered from it, both together, and the skeleton.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "view/mocap/figure.h"
#include "view/ui/scroller.h"
#include "view/ui/widgets.h"

namespace wardsim {

class CaptureScreen {
 public:
  explicit CaptureScreen(std::shared_ptr<const mocap::SkeletonFit> fit);

  /// Everything under the page's title.
  void draw(Ui& ui, Rect area);
  /// Above the fit's own notes.
  void announce(std::vector<std::string> notices);

  const mocap::SkeletonFit& fit() const { return *fit_; }
  std::size_t frame() const;

 private:
  void draw_columns(Ui& ui, const Rect& area);
  void draw_transport(Ui& ui, Rect row);
  void draw_lengths(Ui& ui, Rect area) const;
  void draw_notes(Ui& ui, Rect area);
  void turn_by_hand(Ui& ui, const Rect& area);

  std::shared_ptr<const mocap::SkeletonFit> fit_;
  CaptureFraming framing_;
  std::vector<Diagnostic> warnings_;
  std::vector<std::string> notices_;
  Scroller notes_;
  FigureAngle angle_;
  std::optional<Vec2> dragged_from_;
  float time_s_ = 0;
  bool is_playing_ = true;
};

}  // namespace wardsim
