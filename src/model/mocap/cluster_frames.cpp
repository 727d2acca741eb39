#include "model/mocap/cluster_frames.h"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "model/mocap/cluster.h"

namespace wardsim::mocap {
namespace {

void check_marker_span(const Trc& trc, const std::vector<std::size_t>& used, const Capture& capture) {
  std::vector<Vec3d> points;
  for (const std::size_t marker : used)
    if (const auto& point = trc.markers[marker][capture.frames / 2]) points.push_back(*point);
  const double span_m = span_of(points);
  if (points.size() >= 3 && (span_m < 0.05 || span_m > 20))
    throw Refusal(
        {capture.file, 0,
         fmt::format("by the header's Units the body is {:.3g} m long; give the true unit as --unit",
                     span_m)});
}

/// Where all of them are seen, their middle.
PointTrack middle_of(const Trc& trc, const std::vector<std::size_t>& markers) {
  PointTrack middle(trc.markers.front().size(), Vec3d(0));
  for (const std::size_t marker : markers) {
    for (std::size_t frame = 0; frame < middle.size(); ++frame) {
      const std::optional<Vec3d>& point = trc.markers[marker][frame];
      if (!point) middle[frame].reset();
      if (middle[frame]) *middle[frame] += *point / static_cast<double>(markers.size());
    }
  }
  return middle;
}

class Clusters {
 public:
  Clusters(const Trc& trc, Capture& capture)
      : trc_(trc), labels_(trc.names), capture_(capture), is_used_(trc.names.size()) {}

  /// Those that the file has and that were ever seen.
  std::vector<std::size_t> named(const std::vector<std::string>& patterns, const Naming& naming) const {
    std::vector<std::size_t> found = labels_.matching(patterns, naming.side_words);
    std::erase_if(found, [&](std::size_t marker) {
      return std::ranges::none_of(trc_.markers[marker], &std::optional<Vec3d>::has_value);
    });
    // So that the order of the columns changes nothing.
    std::ranges::sort(found, {}, [&](std::size_t marker) { return trc_.names[marker]; });
    return found;
  }

  void track(LimbId limb, const BodyPart& part, const Naming& naming) {
    std::vector<std::size_t> markers = named(naming.markers, naming);
    std::optional<LimbTrack> track = follow(markers);
    // A neighbour's markers alone say nothing of this limb.
    if (!track && !markers.empty()) {
      for (const std::size_t spare : named(naming.spares, naming))
        if (std::ranges::count(markers, spare) == 0) markers.push_back(spare);
      track = follow(markers);
    }
    capture_.sources[limb] = describe(markers, track.has_value());
    if (!track) return;
    if (std::ranges::any_of(markers, [&](std::size_t marker) { return is_used_[marker]; }) && part.parent)
      capture_.warnings.push_back(
          {capture_.file, 0,
           fmt::format("{} borrows markers to make up three, which draws {} towards them", part.name,
                       part.joint)});
    for (std::size_t i = 0; i < markers.size(); ++i) {
      capture_.markers.push_back({limb, track->probes[i], trc_.markers[markers[i]], is_used_[markers[i]]});
      is_used_[markers[i]] = true;
    }
    capture_.limbs[limb] = std::move(*track);
  }

  bool is_used(std::size_t marker) const { return is_used_[marker]; }

 private:
  std::optional<LimbTrack> follow(const std::vector<std::size_t>& markers) const {
    std::vector<const PointTrack*> tracks;
    tracks.reserve(markers.size());
    for (const std::size_t marker : markers) tracks.push_back(&trc_.markers[marker]);
    return track_cluster(tracks);
  }

  std::string describe(const std::vector<std::size_t>& markers, bool is_tracked) const {
    std::string list;
    for (const std::size_t marker : markers) list += (list.empty() ? "" : ", ") + trc_.names[marker];
    if (is_tracked) return list;
    if (markers.empty()) return "it has no markers";
    if (markers.size() < 3) return fmt::format("it needs 3 markers, and has only {}", list);
    return fmt::format("no frame shows 3 of {} out of line", list);
  }

  const Trc& trc_;
  Labels labels_;
  Capture& capture_;
  std::vector<bool> is_used_;
};

}  // namespace

Capture frames_of_clusters(Trc trc, const std::string& file, const BodyChains& body, const NameMap& names,
                           std::optional<double> unit_m) {
  if (!unit_m && !trc.unit_m)
    throw Refusal({file, 0, "the header's Units is not mm, cm, m or in; give the unit in metres as --unit"});
  Capture capture{.file = file,
                  .frames = trc.markers.front().size(),
                  .rate_hz = trc.rate_hz,
                  .unit_m = unit_m ? *unit_m : *trc.unit_m,
                  .unit_source = unit_m ? UnitSource::Option : UnitSource::File,
                  .limbs = Table<LimbId, LimbTrack>(body.limbs.size()),
                  .sources = Table<LimbId, std::string>(body.limbs.size()),
                  .warnings = trc.warnings};
  for (PointTrack& marker : trc.markers)
    for (std::optional<Vec3d>& point : marker)
      if (point) *point *= capture.unit_m;

  Clusters clusters(trc, capture);
  std::vector<std::size_t> known;
  for (const BodyPart& part : body.limbs) {
    const Naming naming = names.of_limb(part.name);
    std::ranges::copy(clusters.named(naming.markers, naming), std::back_inserter(known));
  }
  if (!unit_m) check_marker_span(trc, known, capture);
  for (const LimbId limb : body.limbs.ids())
    clusters.track(limb, body.limbs[limb], names.of_limb(body.limbs[limb].name));
  for (const auto& [name, naming] : names.landmarks) {
    std::vector<std::size_t> markers = clusters.named(naming.markers, naming);
    if (markers.empty()) markers = clusters.named(naming.spares, naming);
    if (!markers.empty()) capture.landmarks[name] = middle_of(trc, markers);
  }
  for (std::size_t marker = 0; marker < trc.names.size(); ++marker)
    if (!clusters.is_used(marker) && !trc.names[marker].empty())
      capture.unused_markers.push_back(trc.names[marker]);
  return capture;
}

}  // namespace wardsim::mocap
