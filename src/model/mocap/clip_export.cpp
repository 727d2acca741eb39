#include "model/mocap/clip_export.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/markup.h"
#include "base/paths.h"
#include "model/mocap/planting.h"
#include "model/mocap/retarget.h"
#include "model/mocap/round_trip.h"
#include "model/motion/recording_xml.h"

namespace wardsim::mocap {
namespace {

constexpr float kClipRateHz = 30;
constexpr float kLongestExportS = 540;
/// How long a hand takes to leave the recording for a touch, and again to go back.
constexpr float kReachingS = 0.6f;
constexpr float kFarFromSpotM = 0.5f;
constexpr float kLongestTravelM = 50;

/// `from_s` and `to_s` are on the recording's clock.
motion::Recording resampled(const motion::Recording& whole, float from_s, float to_s) {
  motion::Recording part{kStepInS, kClipRateHz, whole.parts};
  const auto count = static_cast<int>((to_s - from_s) * kClipRateHz + 1e-3f);
  for (int i = 0; i <= count; ++i)
    part.poses.push_back(whole.pose_at(from_s + static_cast<float>(i) / kClipRateHz));
  return part;
}

/// Palm down on the place, or over the patient's hand.
std::string touch_key(const CapturedTouch& touch, float shift_s) {
  const bool is_on_hand = touch.place == "patient.hand" || touch.place == "patient.wrist";
  return fmt::format(
      R"(t="{:.3f}" until="{:.3f}" on="{}" {} shape="resting" touch="yes" arc="0 0.08 0")",
      touch.from_s + shift_s, touch.to_s + shift_s, markup_text(touch.place),
      is_on_hand ? R"(at="0 0 0.04" fingers="1 0.3 0" back="0 0 1")" : R"(fingers="0 0 1" back="0 1 0")");
}

/// `shift_s` takes the capture's clock to the clip's. "rest" is wherever the recording has the hand.
std::string touch_keys(std::vector<CapturedTouch> touches, Side hand, float shift_s) {
  std::erase_if(touches, [&](const CapturedTouch& touch) { return touch.hand != hand; });
  std::ranges::sort(touches, {}, &CapturedTouch::from_s);
  std::string xml;
  const auto add = [&](const std::string& attributes) {
    xml += fmt::format("  <{} {}/>\n", hand == Side::Left ? "left" : "right", attributes);
  };
  const auto rest = [&](float at_s) { add(fmt::format(R"(t="{:.3f}" on="rest")", at_s + shift_s)); };
  const auto goes_back = [&](std::size_t next) {
    return next == 0 || next == touches.size() ||
           touches[next].from_s - touches[next - 1].to_s > 2.1f * kReachingS;
  };
  for (std::size_t i = 0; i < touches.size(); ++i) {
    if (goes_back(i)) rest(touches[i].from_s - kReachingS);
    add(touch_key(touches[i], shift_s));
    if (goes_back(i + 1)) rest(touches[i].to_s + kReachingS);
  }
  return xml;
}

std::string clip_xml(const motion::Recording& recording, const ClipOptions& options, float from_s) {
  const std::string stance = options.stance.empty() && !options.touches.empty() ? "bedside" : options.stance;
  std::string xml =
      fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<clip version=\"1\" duration=\"{:.3f}\"{}>\n",
                  recording.end_s() + kStepInS,
                  stance.empty() ? "" : fmt::format(R"( stance="{}")", markup_text(stance)));
  for (const Side hand : kSides) xml += touch_keys(options.touches, hand, kStepInS - from_s);
  return xml + recording_xml(recording, options.shape) + "</clip>\n";
}

/// The furthest that the hips get from where they start.
float travel_m(const motion::Recording& recording) {
  float furthest_m = 0;
  for (const motion::RecordedPose& pose : recording.poses)
    furthest_m =
        std::max(furthest_m, glm::distance(pose.hips.position, recording.poses.front().hips.position));
  return furthest_m;
}

std::vector<std::string> notes_on(const motion::Recording& recording, const ClipOptions& options) {
  std::vector<std::string> notes;
  const motion::RecordedParts& parts = recording.parts;
  const auto leave = [&](std::string_view part) {
    notes.push_back(
        fmt::format("the capture shows too little of the {}, which the clip leaves to the ward", part));
  };
  if (!parts.legs && !options.upper_body) leave("hips and feet");
  if (!parts.arms[0]) leave("left arm");
  if (!parts.arms[1]) leave("right arm");
  const float furthest_m = travel_m(recording);
  if (furthest_m > kFarFromSpotM)
    notes.push_back(
        fmt::format("the clip goes {:.1f} m from its spot and back, and needs that much clear floor; "
                    "--turn aims it, and --upper-body keeps it on the spot",
                    furthest_m));
  return notes;
}

}  // namespace

Result<ExportedClip> export_clip(const SkeletonFit& fit, const ClipOptions& options) {
  return attempt([&] {
    const auto refusal = [&](std::string message) {
      return Refusal({fit.capture.file, 0, std::move(message)});
    };
    const Subject subject(fit);
    const float first_s = static_cast<float>(subject.first_frame()) / subject.rate_hz();
    const auto last_s = static_cast<float>(fit.capture.duration_s());
    const float from_s = std::max(options.from_s, first_s);
    const float to_s = std::min(options.to_s.value_or(last_s), last_s);
    if (to_s < from_s)
      throw refusal(fmt::format("--from must come before --to, within the capture's {:.2f} s", last_s));
    if (to_s - from_s > kLongestExportS)
      throw refusal(fmt::format("a clip takes up to {} s of a capture; choose them with --from and --to",
                                kLongestExportS));
    for (const CapturedTouch& touch : options.touches)
      if (touch.from_s < from_s - first_s - 1e-3f || touch.to_s > to_s + 1e-2f)
        throw refusal(fmt::format("each --touch must lie between {:.2f} and {:.2f} s", from_s, to_s));

    motion::Recording recording =
        resampled(retarget(subject, !options.upper_body), from_s - first_s, to_s - first_s);
    if (!recording.parts.spine)
      throw refusal("a clip needs a person's chest or pelvis, with both shoulders or both hips");
    const std::filesystem::path assets = shipped_path("assets");
    if (recording.parts.legs) {
      plant_feet(recording);
      start_on_spot(recording, glm::radians(options.turn_deg));
      if (travel_m(recording) > kLongestTravelM)
        throw refusal(fmt::format(
            "a clip goes up to {} m from its spot; take less with --from and --to, or use --upper-body",
            kLongestTravelM));
      walk_back(recording, motion::read_gait(assets / "gait.xml"));
    }
    ExportedClip clip{clip_xml(recording, options, from_s)};
    if (const Status sound =
            check_clip(clip.xml, assets, require(read_fixture_kinds(assets / "fixtures.xml")));
        !sound)
      throw refusal("the clip could not be played: " + sound.error().message);
    for (std::string& note : notes_on(recording, options))
      clip.warnings.push_back({fit.capture.file, 0, std::move(note)});
    return clip;
  });
}

}  // namespace wardsim::mocap
