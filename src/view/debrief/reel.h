// The stretch of a recording that shows one finding, and the camera work for it.
#pragma once

#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "training/replay/playback.h"
#include "view/debrief/findings.h"
#include "view/render/viewpoint.h"
#include "view/window/picture.h"

namespace wardsim {

/// Everything in it is a function of the time alone, so that it can be scrubbed.
class Reel {
 public:
  /// All but the cue must outlive it.
  Reel(const Recording& recording, const Playback& playback, const Stage& stage, const ReplayCue& cue);

  double from_s() const { return from_s_; }
  double to_s() const { return to_s_; }
  /// Where playing begins: past any long wait.
  double opening_s() const { return opening_s_; }
  /// Whom it follows; nobody for a thing, or for someone who was not on the ward.
  std::optional<AgentId> person() const { return person_; }
  /// That person's touches within it, by their place in the recording.
  std::span<const std::size_t> touches() const { return touches_; }

  Snapshot snapshot(double time_s) const;
  Viewpoint best_view(double time_s, PixelSize pixels) const;
  Viewpoint trainee_view(double time_s, PixelSize pixels) const;

 private:
  void choose_stretch(const ReplayCue& cue);
  void keep_to_presence(double time_s);
  void place_cameras(double key_s);
  /// The frames either side of a time, and how far it is from the first to the second.
  std::tuple<replay::Frame, replay::Frame, float> between(double time_s) const;
  Vec3 steadied_target(double time_s) const;

  const Recording* recording_;
  const Playback* playback_;
  const Stage* stage_;
  std::optional<AgentId> person_;
  double from_s_ = 0;
  double to_s_ = 0;
  double opening_s_ = 0;
  std::vector<std::size_t> touches_;
  std::vector<Vec3> eyes_;  ///< One for each second.
  std::optional<Viewpoint> still_;
};

}  // namespace wardsim
