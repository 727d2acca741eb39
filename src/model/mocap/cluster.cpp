#include "model/mocap/cluster.h"

#include <algorithm>
#include <cmath>

#include "model/mocap/linear.h"

namespace wardsim::mocap {
namespace {

/// Markers nearer to a line than this, as a root mean square, cannot show a roll about it.
constexpr double kLeastWidthM = 0.003;
/// Skin moves less than this. A cluster that is further out of shape has a marker mislabelled.
constexpr double kMostStrainM = 0.04;
constexpr std::size_t kShapeSamples = 300;
constexpr int kShapeRounds = 3;

using Markers = std::span<const PointTrack* const>;
/// By marker. One that is not yet placed has nothing.
using ClusterShape = std::vector<std::optional<Vec3d>>;

ClusterShape seen_at(Markers markers, std::size_t frame) {
  ClusterShape seen;
  seen.reserve(markers.size());
  for (const PointTrack* marker : markers) seen.push_back((*marker)[frame]);
  return seen;
}

/// What takes `shape` nearest to `seen`.
std::optional<DualQuat> register_shape(const ClusterShape& shape, const ClusterShape& seen) {
  std::vector<std::size_t> both;
  Vec3d from(0);
  Vec3d to(0);
  for (std::size_t i = 0; i < shape.size(); ++i) {
    if (!shape[i] || !seen[i]) continue;
    both.push_back(i);
    from += *shape[i];
    to += *seen[i];
  }
  if (both.size() < 3) return std::nullopt;
  const auto count = static_cast<double>(both.size());
  from /= count;
  to /= count;
  Mat3d spread(0);
  Mat3d match(0);
  for (const std::size_t i : both) {
    spread += glm::outerProduct(*shape[i] - from, *shape[i] - from);
    match += glm::outerProduct(*seen[i] - to, *shape[i] - from);
  }
  if (spectrum_of(spread).values[1] < count * kLeastWidthM * kLeastWidthM) return std::nullopt;
  const Quatd turn = nearest_turn(match);
  double strain = 0;
  for (const std::size_t i : both)
    strain += std::pow(glm::distance(turn * (*shape[i] - from), *seen[i] - to), 2);
  if (strain > count * kMostStrainM * kMostStrainM) return std::nullopt;
  return DualQuat::of(turn, to - turn * from);
}

/// One of the frames that show most.
std::size_t clearest_frame(Markers markers) {
  std::vector<std::size_t> best;
  std::ptrdiff_t most = 0;
  for (std::size_t frame = 0; frame < markers.front()->size(); ++frame) {
    const auto seen =
        std::ranges::count_if(markers, [&](const PointTrack* track) { return (*track)[frame].has_value(); });
    if (seen > most) best.clear();
    most = std::max(most, seen);
    if (seen == most) best.push_back(frame);
  }
  // Any one may have a marker mislabelled, so a few are tried against each other. The middle one wins a tie,
  // since a capture is at its worst at its ends.
  constexpr std::size_t kTries = 9;
  std::vector<std::size_t> tries(kTries);
  for (std::size_t i = 0; i < kTries; ++i) tries[i] = best[(2 * i + 1) * best.size() / (2 * kTries)];
  std::swap(tries.front(), tries[kTries / 2]);
  return std::ranges::max(tries, {}, [&](std::size_t frame) {
    const ClusterShape shape = seen_at(markers, frame);
    return std::ranges::count_if(
        tries, [&](std::size_t other) { return register_shape(shape, seen_at(markers, other)).has_value(); });
  });
}

/// One round of Procrustes analysis.
void refine_shape(Markers markers, ClusterShape& shape) {
  const std::size_t frames = markers.front()->size();
  std::vector<Vec3d> sums(shape.size(), Vec3d(0));
  std::vector<double> counts(shape.size());
  for (std::size_t frame = 0; frame < frames; frame += 1 + frames / kShapeSamples) {
    const ClusterShape seen = seen_at(markers, frame);
    const std::optional<DualQuat> place = register_shape(shape, seen);
    for (std::size_t i = 0; place && i < shape.size(); ++i) {
      if (!seen[i]) continue;
      sums[i] += place->inverse() * *seen[i];
      ++counts[i];
    }
  }
  for (std::size_t i = 0; i < shape.size(); ++i)
    if (counts[i] > 0) shape[i] = sums[i] / counts[i];
}

void centre_shape(ClusterShape& shape) {
  Vec3d sum(0);
  for (const std::optional<Vec3d>& point : shape) sum += point.value_or(Vec3d(0));
  const auto count = static_cast<double>(std::ranges::count_if(shape, &std::optional<Vec3d>::has_value));
  for (std::optional<Vec3d>& point : shape)
    if (point) *point -= sum / count;
}

/// Skin moves slowly, so what the shape changes by from one frame to the next is the cameras' noise.
double jitter_of(Markers markers, const LimbTrack& limb) {
  double sum = 0;
  double freedoms = 0;
  for (std::size_t frame = 1; frame < limb.frames.size(); ++frame) {
    if (!limb.frames[frame] || !limb.frames[frame - 1]) continue;
    const DualQuat step = *limb.frames[frame] * limb.frames[frame - 1]->inverse();
    double count = 0;
    for (const PointTrack* track : markers) {
      if (!(*track)[frame] || !(*track)[frame - 1]) continue;
      sum += std::pow(glm::distance(*(*track)[frame], step * *(*track)[frame - 1]), 2);
      ++count;
    }
    freedoms += 2 * std::max(3 * count - 6, 0.0);
  }
  return freedoms > 0 ? std::sqrt(sum / freedoms) : 0;
}

}  // namespace

std::optional<LimbTrack> track_cluster(std::span<const PointTrack* const> markers) {
  if (markers.size() < 3) return std::nullopt;
  ClusterShape shape = seen_at(markers, clearest_frame(markers));
  for (int round = 0; round < kShapeRounds; ++round) refine_shape(markers, shape);
  centre_shape(shape);
  LimbTrack limb;
  for (std::size_t frame = 0; frame < markers.front()->size(); ++frame)
    limb.frames.push_back(register_shape(shape, seen_at(markers, frame)));
  if (std::ranges::none_of(limb.frames, &std::optional<DualQuat>::has_value)) return std::nullopt;
  for (const std::optional<Vec3d>& point : shape) limb.probes.push_back(point.value_or(Vec3d(0)));
  limb.jitter_m = jitter_of(markers, limb);
  return limb;
}

}  // namespace wardsim::mocap
