// One finding's replay as it is drawn in the ward, with whatever is written over it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "view/debrief/germ_lamp.h"
#include "view/debrief/replay_screen.h"
#include "view/render/floor_marks.h"

namespace Ogre {
class Camera;
}

namespace wardsim {

class StageScene;

/// The recording and the scene must outlive it. The scene must have the recording's ward.
class ReplayView {
 public:
  ReplayView(const Recording& recording, StageScene& scene);

  /// Call it before show().
  void cue(const ScreenText& text, const ReplayCue& cue);
  const Reel& reel() const { return *reel_; }
  std::span<const ReplayStep> steps() const { return steps_; }
  /// Of the person who is followed, if there is one.
  const FloraTransfer* hands(double time_s) const;

  /// Frames it for `stage`, which is part of the canvas.
  Ogre::Camera& show(Ui& ui, const Rect& stage, PixelSize pixels, const ReplayControls& controls);

 private:
  void list_floras(double from_s);
  void mark_zones();
  void show_germs(Ui& ui, const Rect& stage, const Snapshot& shown, const Viewpoint& viewpoint);
  void point_out(Ui& ui, const Rect& stage, const Viewpoint& viewpoint) const;

  const Recording* recording_;
  StageScene* scene_;
  Playback playback_;
  GermScene germs_;
  std::optional<GermLamp> lamp_;
  double shown_s_ = 0;

  // Of the present cue.
  std::optional<Reel> reel_;
  std::optional<Vec3> thing_;
  std::vector<ReplayStep> steps_;
  std::vector<FloorMark> marks_;
  std::vector<std::string> floras_;  ///< For the key.
  FloraSigns signs_;
};

}  // namespace wardsim
