// A TRC or BVH file as limb frames over time: in metres, and in the file's own axes.
#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "model/mocap/body_chains.h"
#include "model/mocap/limb_track.h"
#include "model/mocap/name_map.h"
#include "model/mocap/trc.h"

namespace wardsim::mocap {

/// Where the unit of length came from.
enum class UnitSource { Option, File, Size, Assumed };
constexpr std::array<std::string_view, 4> kUnitSourceNames{"option", "file", "size", "assumed"};

/// A marker, or for BVH a point that we fix to a bone in place of one.
struct LimbMarker {
  LimbId limb;
  Vec3d local{0};  ///< In the limb's space.
  PointTrack track;
  bool is_borrowed = false;  ///< Another limb has it too, and counts its error.
};

struct Capture {
  std::string file;
  std::size_t frames = 0;
  double rate_hz = 0;
  double unit_m = 1;
  UnitSource unit_source = UnitSource::Option;
  Vec3d up{0, 1, 0};
  Table<LimbId, LimbTrack> limbs;
  /// In words: what each limb's frames were made from, or why it has none.
  Table<LimbId, std::string> sources;
  std::vector<LimbMarker> markers;
  /// By the name of a joint or other part. Only retargeting uses them, where a joint was not found.
  std::map<std::string, PointTrack, std::less<>> landmarks;
  std::vector<std::string> unused_markers;
  std::vector<Diagnostic> warnings;

  double duration_s() const { return static_cast<double>(frames - 1) / rate_hz; }
};

/// Each overrides what the file says or suggests.
struct CaptureOptions {
  std::optional<double> unit_m;
  std::optional<double> rate_hz;
  std::optional<Vec3d> up;
};

/// The format is told from the content. Use inside attempt().
Capture read_capture(const std::filesystem::path& path, const BodyChains& body, const NameMap& names,
                     const CaptureOptions& options);

/// The greatest distance between two of them.
double span_of(const std::vector<Vec3d>& points);

}  // namespace wardsim::mocap
