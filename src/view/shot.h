// Pictures of the ward, taken with no one at the controls.
#pragma once

#include <optional>
#include <string>

#include "base/parallel.h"
#include "training/setup.h"
#include "view/window/picture.h"
#include "view/window/quality.h"
#include "view/window/stereo.h"

namespace wardsim {

enum class ViewKind { FirstPerson, Top, Room, Follow, Free };

struct ShotView {
  ViewKind kind = ViewKind::FirstPerson;
  std::string subject;  ///< The room or the agent.
  Vec3 eye{0};          ///< Of a free camera, in the world.
  Vec3 target{0};
};

struct ShotOptions {
  SessionOptions session;
  ShotView view;
  std::optional<double> at_s;  ///< Otherwise where a training session would start.
  PixelSize size{1280, 720};   ///< Of each frame.
  int frames = 1;
  double every_s = 0.5;
  std::optional<float> fov_y_rad;  ///< Otherwise the view's own.
  std::optional<QualityLevel> quality;
  StereoMode stereo = StereoMode::Off;
  bool plain = false;    ///< See Viewpoint::plain.
  bool overlay = false;  ///< The walking model's graph, lanes and cones.
};

/// Several frames are laid out in rows, from the top left.
Result<Picture> take_shot(const ShotOptions& options, const Progress& progress);

}  // namespace wardsim
