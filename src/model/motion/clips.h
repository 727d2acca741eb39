// The keyframed clips of assets/clips, as the simulation sees them: how long each lasts, what it touches and
// what it sounds like. docs/motion.md gives the format.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/id.h"
#include "base/result.h"
#include "model/motion/skeleton.h"
#include "model/ward/fixture_kinds.h"

namespace wardsim {

using ClipId = Id<struct ClipTag>;

struct Contact {
  float start_s = 0;
  float end_s = 0;
  Side hand = Side::Right;
  std::string target;  ///< A fixture's anchor, such as "nozzle", or a part of the patient: "patient.wrist".
};

struct ClipSound {
  float at_s = 0;
  std::string name;
  float duration_s = 0;
};

/// A named instant, such as "gloves-on".
struct Marker {
  float at_s = 0;
  std::string name;
};

namespace motion {
struct Choreography;
struct Gait;
}  // namespace motion

/// All times are for a playing that lasts `duration_s`; when() gives them for any other.
struct Clip {
  std::string name;
  float duration_s = 0;
  /// A loop repeats for as long as it is played. Its contacts and sounds last throughout, and do not repeat.
  bool loops = false;
  bool lying = false;  ///< It is for someone in bed.
  /// The part that takes up the difference when the clip is played for longer or shorter.
  float stretch_from_s = 0;
  float stretch_to_s = 0;
  /// In order: where the stretch may end early, so that a short playing leaves steps out instead of racing.
  std::vector<float> stops_s;
  std::optional<ClipId> twin;  ///< What the patient plays, starting on the same tick.
  std::vector<Contact> contacts;
  std::vector<ClipSound> sounds;
  std::vector<Marker> markers;
  std::shared_ptr<const motion::Choreography> choreography;

  /// When the instant `at_s` of this clip comes, in a playing that lasts `played_for_s`.
  float when(float at_s, float played_for_s) const;
  /// The instant of this clip that shows at `time_s` of such a playing.
  float instant(float time_s, float played_for_s) const;
  /// Where such a playing leaves the stretch, to go on from its end.
  float stop_s(float played_for_s) const;
};

struct ClipLibrary {
  Table<ClipId, Clip> clips;  ///< In order of name.
  std::shared_ptr<const motion::Gait> gait;
  Vec3 hips_in_bed{0};

  const Clip& operator[](ClipId id) const { return clips[id]; }
  std::optional<ClipId> find(std::string_view name) const;
};

/// Reads `assets`/gait.xml and every file in `assets`/clips. The usual folder is shipped_path("assets").
/// Each of `own` may have a folder clips too, whose files take the place of earlier ones of the same name.
Result<ClipLibrary> read_clip_library(const std::filesystem::path& assets, const FixtureKinds& kinds,
                                      std::span<const std::filesystem::path> own = {});

/// Whether `xml` would be read as a clip of that library, but for its twin.
Status check_clip(std::string_view xml, const std::filesystem::path& assets, const FixtureKinds& kinds);

}  // namespace wardsim
