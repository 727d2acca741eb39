#include "model/mocap/bone_frames.h"

#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "base/random.h"
#include "model/mocap/linear.h"

namespace wardsim::mocap {
namespace {

constexpr double kProbeRadiusM = 0.08;
constexpr double kRebaseM = 0.03;
constexpr double kUsualSpanM = 1.7;

/// A unit, and how long a body measured in it may be.
struct LikelyUnit {
  double unit_m;
  double least_m;
  double most_m;
  std::string_view doubt;  ///< Its name, if it is worth a warning.
};

constexpr auto kLikelyUnits = std::to_array<LikelyUnit>({{1, 0.5, 2.6, ""},
                                                         {0.01, 0.9, 2.6, ""},
                                                         {0.001, 0.5, 2.6, ""},
                                                         {0.0254, 1.3, 2.28, "inches"},
                                                         {0.0254 / 0.45, 1.2, 2, "the CMU database's"}});

using BoneOf = Table<LimbId, std::optional<std::size_t>>;

bool descends(const Bvh& bvh, std::size_t bone, std::size_t ancestor) {
  while (bone != ancestor && bvh.bones[bone].parent) bone = *bvh.bones[bone].parent;
  return bone == ancestor;
}

/// Files that give a wrist's roll and its bend a bone each have both at one point. The hand is the later.
std::size_t last_at_joint(const Bvh& bvh, std::size_t bone, const BoneOf& taken) {
  const auto child = std::ranges::find(bvh.bones, bone, &BvhBone::parent);
  const auto index = static_cast<std::size_t>(child - bvh.bones.begin());
  const bool goes_on = child != bvh.bones.end() && !child->channels.empty() && child->offset == Vec3d(0) &&
                       std::ranges::count(taken, index) == 0;
  return goes_on ? last_at_joint(bvh, index, taken) : bone;
}

/// Spines are named in too many ways, so a root is the bone at which its chains part.
std::optional<std::size_t> fork_of(const Bvh& bvh, const BodyChains& body, const BoneOf& bones, LimbId root) {
  std::vector<std::size_t> starts;
  for (const LimbId limb : body.limbs.ids())
    if (body.limbs[limb].parent == root && bones[limb]) starts.push_back(*bones[limb]);
  if (starts.size() < 2) return std::nullopt;
  std::optional<std::size_t> fork = bvh.bones[starts.front()].parent;
  while (fork && !std::ranges::all_of(starts, [&](std::size_t bone) { return descends(bvh, bone, *fork); }))
    fork = bvh.bones[*fork].parent;
  return fork;
}

BoneOf match_bones(const Bvh& bvh, const Labels& labels, const BodyChains& body, const NameMap& names) {
  BoneOf bones(body.limbs.size());
  for (const LimbId limb : body.limbs.ids()) {
    const Naming naming = names.of_limb(body.limbs[limb].name);
    std::vector<std::size_t> found = labels.matching(naming.bones, naming.side_words);
    std::erase_if(found, [&](std::size_t bone) { return std::ranges::count(bones, bone) > 0; });
    if (!found.empty()) bones[limb] = found.front();
  }
  for (const LimbId limb : body.limbs.ids()) {
    if (body.limbs[limb].parent && bones[limb]) bones[limb] = last_at_joint(bvh, *bones[limb], bones);
    if (const auto fork = body.limbs[limb].parent ? std::nullopt : fork_of(bvh, body, bones, limb))
      bones[limb] = fork;
  }
  return bones;
}

/// The bone, and where it ends: at the next limbs, or else at its own tips.
std::vector<std::size_t> ends_of(const Bvh& bvh, std::size_t bone, const BoneOf& limbs) {
  std::vector<std::size_t> next{bone};
  std::vector<std::size_t> tips{bone};
  std::vector<bool> is_own(bvh.bones.size());
  is_own[bone] = true;
  for (std::size_t i = bone + 1; i < bvh.bones.size(); ++i) {
    if (!bvh.bones[i].parent || !is_own[*bvh.bones[i].parent]) continue;
    is_own[i] = std::ranges::count(limbs, i) == 0;
    if (!is_own[i]) next.push_back(i);
    if (bvh.bones[i].name.empty()) tips.push_back(i);
  }
  return next.size() > 1 ? next : tips;
}

std::vector<Vec3d> places_of(const std::vector<std::size_t>& bones, const std::vector<DualQuat>& pose) {
  std::vector<Vec3d> places;
  places.reserve(bones.size());
  for (const std::size_t bone : bones) places.push_back(pose[bone].shift());
  return places;
}

Vec3d mean_point(const std::vector<Vec3d>& points) {
  Vec3d sum(0);
  for (const Vec3d& point : points) sum += point;
  return sum / static_cast<double>(points.size());
}

void guess_unit(const Bvh& bvh, const BoneOf& bones, Capture& capture) {
  const std::vector<DualQuat> pose = bvh.pose(0, 1);
  std::vector<Vec3d> points;
  for (const std::optional<std::size_t>& bone : bones)
    if (bone) std::ranges::copy(places_of(ends_of(bvh, *bone, bones), pose), std::back_inserter(points));
  const double span = span_of(points);
  const auto* const likely = std::ranges::find_if(kLikelyUnits, [&](const LikelyUnit& unit) {
    return span * unit.unit_m >= unit.least_m && span * unit.unit_m <= unit.most_m;
  });
  const bool is_known = likely != kLikelyUnits.end();
  capture.unit_m = is_known ? likely->unit_m : span > 1e-9 ? kUsualSpanM / span : 1;
  capture.unit_source = is_known && likely->doubt.empty() ? UnitSource::Size : UnitSource::Assumed;
  if (capture.unit_source == UnitSource::Size) return;
  capture.warnings.push_back({capture.file, 0,
                              fmt::format("BVH gives no unit, so lengths rest on a guess: {:.5g} m{}, for a "
                                          "body {:.2f} m long; set it with --unit",
                                          capture.unit_m, is_known ? fmt::format(" ({})", likely->doubt) : "",
                                          span * capture.unit_m)});
}

/// The ends, and four points round the middle.
std::vector<Vec3d> stand_in_markers(std::vector<Vec3d> ends) {
  const Vec3d middle = mean_point(ends);
  Mat3d spread(0);
  for (const Vec3d& end : ends) spread += glm::outerProduct(end - middle, end - middle);
  const double radius_m = 0.02 + 0.09 * span_of(ends);
  const Spectrum axes = spectrum_of(spread);
  for (const double way : {-radius_m, radius_m})
    for (const int axis : {0, 1}) ends.push_back(middle + way * axes.vectors[axis]);
  return ends;
}

/// Somewhere near the middle of the limb, and turned any way at all.
DualQuat arbitrary_frame(Vec3d middle, LimbId limb) {
  Random random(0, "rebase", limb.index());
  const auto vector = [&](double size) {
    return Vec3d{random.normal(0, size), random.normal(0, size), random.normal(0, size)};
  };
  const Quatd turn = turn_by(vector(1));
  return DualQuat::of(turn, middle + vector(kRebaseM));
}

/// Gives the limb its probes and markers, and returns its frame in the bone's.
DualQuat fit_out_limb(LimbId limb, const std::vector<Vec3d>& ends, const DualQuat& bone, Capture& capture) {
  const DualQuat frame = arbitrary_frame(mean_point(ends), limb);
  for (const Vec3d& point : stand_in_markers(ends))
    capture.markers.push_back({limb, frame.inverse() * point});
  for (const double way : {-kProbeRadiusM, kProbeRadiusM})
    for (int axis = 0; axis < 3; ++axis) capture.limbs[limb].probes.push_back(Mat3d(way)[axis]);
  return bone.inverse() * frame;
}

}  // namespace

Capture frames_of_bones(const Bvh& bvh, const std::string& file, const BodyChains& body, const NameMap& names,
                        std::optional<double> unit_m) {
  Capture capture{.file = file,
                  .frames = bvh.rows.size(),
                  .rate_hz = bvh.rate_hz,
                  .unit_m = unit_m.value_or(1),
                  .limbs = Table<LimbId, LimbTrack>(body.limbs.size()),
                  .sources = Table<LimbId, std::string>(body.limbs.size(), "no bone has one of its names"),
                  .warnings = bvh.warnings};
  std::vector<std::string> bone_names;
  std::ranges::transform(bvh.bones, std::back_inserter(bone_names), &BvhBone::name);
  const Labels labels(bone_names);
  const BoneOf bones = match_bones(bvh, labels, body, names);
  if (!unit_m) guess_unit(bvh, bones, capture);

  const std::vector<DualQuat> first = bvh.pose(0, capture.unit_m);
  std::vector<LimbId> limbs = body.limbs.ids();
  std::erase_if(limbs, [&](LimbId limb) { return !bones[limb]; });
  Table<LimbId, DualQuat> rebases(body.limbs.size());
  std::map<std::string, std::vector<std::size_t>> landmarks;
  for (const LimbId limb : limbs) {
    const std::size_t bone = *bones[limb];
    rebases[limb] = fit_out_limb(limb, places_of(ends_of(bvh, bone, bones), first), first[bone], capture);
    capture.sources[limb] = bvh.bones[bone].name;
    if (body.limbs[limb].parent) landmarks[body.limbs[limb].joint] = {bone};
  }
  for (const auto& [name, naming] : names.landmarks)
    if (const auto found = labels.matching(naming.bones, naming.side_words); !found.empty())
      landmarks[name] = ends_of(bvh, found.front(), bones);

  for (std::size_t frame = 0; frame < capture.frames; ++frame) {
    const std::vector<DualQuat> pose = bvh.pose(frame, capture.unit_m);
    for (const LimbId limb : limbs)
      capture.limbs[limb].frames.emplace_back(pose[*bones[limb]] * rebases[limb]);
    for (LimbMarker& marker : capture.markers)
      marker.track.emplace_back(*capture.limbs[marker.limb].frames.back() * marker.local);
    for (const auto& [name, ends] : landmarks)
      capture.landmarks[name].emplace_back(mean_point(places_of(ends, pose)));
  }
  return capture;
}

}  // namespace wardsim::mocap
