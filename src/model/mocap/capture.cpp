#include "model/mocap/capture.h"

#include <algorithm>
#include <cmath>

#include "base/encoding.h"
#include "base/files.h"
#include "base/text.h"
#include "model/mocap/bone_frames.h"
#include "model/mocap/cluster_frames.h"
#include "model/mocap/lines.h"

namespace wardsim::mocap {
namespace {

enum class CaptureFormat { Bvh, Trc };

/// A file that was copied from a web page has no-break spaces.
std::string with_plain_spaces(std::string text) {
  constexpr std::string_view kNoBreakSpace = "\u00a0";
  for (std::size_t at = text.find(kNoBreakSpace); at != std::string::npos; at = text.find(kNoBreakSpace, at))
    text.replace(at, kNoBreakSpace.size(), kNoBreakSpace.size(), ' ');
  return text;
}

CaptureFormat format_of(std::string_view text, const std::filesystem::path& path) {
  constexpr std::size_t kHeadBytes = 4096;
  Lines lines(text.substr(0, kHeadBytes), path.string());
  const std::optional<std::string_view> first = lines.next();
  if (!first) throw Refusal({path.string(), 1, "the file is empty"});
  Lines rest = lines;
  for (auto line = first; line; line = rest.next()) {
    const std::string words = keyword(*line);
    if (words.starts_with("hierarchy") || words.starts_with("root")) return CaptureFormat::Bvh;
    if (words.starts_with("pathfiletype") || words.starts_with("datarate")) return CaptureFormat::Trc;
  }
  lines.refuse("this is neither BVH, which begins with HIERARCHY, nor TRC, which begins with PathFileType");
}

/// The rest of a body hangs below its first root, on the whole.
Vec3d up_axis_of(const Capture& capture, const BodyChains& body) {
  std::vector<LimbId> tracked = body.limbs.ids();
  std::erase_if(tracked, [&](LimbId limb) { return !capture.limbs[limb].is_tracked(); });
  const LimbId top = tracked.front();
  Vec3d rise(0);
  for (const LimbId limb : tracked) {
    // Arms can be raised, so they count for little beside legs.
    const double weight = body.root_of(limb) == body.root_of(top) ? 0.01 : 1;
    for (std::size_t frame = 0; frame < capture.frames; ++frame) {
      const std::optional<DualQuat>& high = capture.limbs[top].frames[frame];
      const std::optional<DualQuat>& low = capture.limbs[limb].frames[frame];
      if (high && low) rise += weight * (high->shift() - low->shift());
    }
  }
  int axis = 1;
  for (const int other : {0, 2})
    if (std::abs(rise[other]) > std::abs(rise[axis])) axis = other;
  Vec3d up(0);
  up[axis] = rise[axis] < 0 ? -1 : 1;
  return up;
}

}  // namespace

Capture read_capture(const std::filesystem::path& path, const BodyChains& body, const NameMap& names,
                     const CaptureOptions& options) {
  const std::string text = with_plain_spaces(to_utf8(require(read_file(path))));
  const std::string file = path.string();
  Capture capture = format_of(text, path) == CaptureFormat::Bvh
                        ? frames_of_bones(parse_bvh(text, file), file, body, names, options.unit_m)
                        : frames_of_clusters(parse_trc(text, file), file, body, names, options.unit_m);
  if (std::ranges::none_of(capture.limbs, &LimbTrack::is_tracked))
    throw Refusal(
        {file, 0,
         "no limb has a bone or three markers with names that we know; add the file's names to a copy "
         "of assets/mocap/names.xml, and give that as --names"});
  capture.rate_hz = options.rate_hz.value_or(capture.rate_hz);
  capture.up = options.up ? *options.up : up_axis_of(capture, body);
  return capture;
}

double span_of(const std::vector<Vec3d>& points) {
  double span = 0;
  for (const Vec3d& from : points)
    for (const Vec3d& to : points) span = std::max(span, glm::distance(from, to));
  return span;
}

}  // namespace wardsim::mocap
