#include "sim/drill/manoeuvre.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <unordered_set>
#include <utility>

#include "sim/crowd/network.h"

namespace wardsim::evacuation {
namespace {

constexpr float kLatticeM = 0.2f;
constexpr int kHeadings = 32;
constexpr float kPoseSpacingM = 0.08f;
/// A search that runs out of poses sooner was boxed in, and is tried again on a finer lattice.
constexpr std::size_t kBoxedInPoses = 30'000;
constexpr int kFinest = 3;
constexpr std::size_t kMostPoses = 150'000;

// Each adds this many metres to a metre.
constexpr float kSidewaysCost = 2;
constexpr float kBackwardsCost = 1.5f;
constexpr float kSmokeCost = 0.8f;
/// The estimate knows nothing of turning, so it counts well over: the way is good rather than the best.
constexpr float kGreed = 2;

/// A pose on a lattice that is aligned with the start.
struct Knot {
  int x = 0;
  int y = 0;
  int turn = 0;

  std::uint64_t key() const {
    const auto bits = [](int value) { return std::uint64_t{static_cast<std::uint16_t>(value)}; };
    return bits(x) << 32 | bits(y) << 16 | bits(turn);
  }
};

constexpr std::array<Knot, 10> kMoves{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}, {0, 0, 1}, {0, 0, -1}}};

bool touches(const Hull& hull, const Segment& door) {
  return std::ranges::any_of(hull, [&](const Circle& part) {
    return distance_to(door, part.centre) < part.radius_m + kWallThicknessM / 4;
  });
}

/// For the position of a pose: 0 or less where it has arrived, and infinite where it never can.
using DistanceToGo = std::function<float(Vec2)>;

class Manoeuvre {
 public:
  Manoeuvre(const DrillStage& stage, const Conveyance& conveyance, const Placement& start,
            DistanceToGo to_go_m, Clutter clutter, std::span<const float> hazard)
      : stage_(&stage),
        conveyance_(conveyance),
        start_(start),
        to_go_m_(std::move(to_go_m)),
        clutter_(std::move(clutter)),
        hazard_(hazard) {
    clutter_.excuse(conveyance.hull_at(start));
  }

  std::vector<Placement> plan() {
    std::vector<Placement> poses;
    for (fineness_ = 1; fineness_ <= kFinest && poses.empty() && settled_.size() < kBoxedInPoses; ++fineness_)
      poses = search();
    return poses;
  }

 private:
  struct Step {
    Knot knot;
    Placement pose;
    float cost_m = 0;
    std::uint32_t previous = 0;
  };

  std::vector<Placement> search() {
    steps_ = {{.pose = start_}};
    settled_.clear();
    frontier_.push(0, 0);
    while (!frontier_.empty() && settled_.size() < kMostPoses) {
      const std::uint32_t index = frontier_.pop().node;
      if (!settle(index)) continue;
      if (to_go_m_(steps_[index].pose.position) <= 0) return smoothed(poses_to(index));
      for (const Knot& move : kMoves) offer(index, move);
    }
    return {};
  }

  bool is_free(const Placement& pose) const {
    return conveyance_.fits(pose, *stage_->wheeling_walls) && !clutter_.bars(conveyance_.hull_at(pose));
  }

  int parts_between(const Placement& from, const Placement& to) const {
    return static_cast<int>(std::ceil(conveyance_.sweep_m(from, to) / kPoseSpacingM));
  }

  /// Steps are checked only when their turn comes, since for most it never does.
  bool settle(std::uint32_t index) {
    const Step& step = steps_[index];
    if (settled_.contains(step.knot.key())) return false;
    if (index > 0 && !is_free(step.pose)) {
      settled_.insert(step.knot.key());
      return false;
    }
    const Placement& from = steps_[step.previous].pose;
    for (int parts = parts_between(from, step.pose), part = 1; part < parts; ++part)
      if (!is_free(blend(from, step.pose, static_cast<float>(part) / parts))) return false;
    settled_.insert(step.knot.key());
    return true;
  }

  float effort_m(const Placement& from, const Placement& to) const {
    const Vec2 step = to.position - from.position;
    const Vec2 ahead = direction_of(to.heading_rad);
    const float smoke = hazard_.empty() ? 0 : hazard_[stage_->grid.at(to.position)];
    return conveyance_.sweep_m(from, to) * (1 + kSmokeCost * smoke) +
           kSidewaysCost * std::abs(cross(ahead, step)) +
           kBackwardsCost * std::max(-glm::dot(ahead, step), 0.f);
  }

  void offer(std::uint32_t index, const Knot& move) {
    const Step from = steps_[index];
    const int headings = kHeadings * fineness_;
    const Knot knot{from.knot.x + move.x, from.knot.y + move.y,
                    (from.knot.turn + move.turn + headings) % headings};
    if (settled_.contains(knot.key())) return;
    const Placement pose = start_.apply(
        Placement{Vec2(knot.x, knot.y) * (kLatticeM / fineness_), 2 * kPi * knot.turn / headings});
    const float left_m = to_go_m_(pose.position);
    if (!std::isfinite(left_m)) return;
    const float cost_m = from.cost_m + effort_m(from.pose, pose);
    frontier_.push(cost_m + kGreed * std::max(left_m, 0.f), steps_.size());
    steps_.push_back({knot, pose, cost_m, index});
  }

  std::vector<Placement> poses_to(std::uint32_t index) const {
    std::vector<Placement> poses;
    for (; index > 0; index = steps_[index].previous) {
      const Placement& from = steps_[steps_[index].previous].pose;
      for (int parts = parts_between(from, steps_[index].pose), part = parts; part > 0; --part)
        poses.push_back(blend(from, steps_[index].pose, static_cast<float>(part) / parts));
    }
    poses.push_back(start_);
    std::ranges::reverse(poses);
    return poses;
  }

  /// Puts the poses of a stretch on one line, where that is free. Those that go forwards face along it.
  void straighten(std::span<Placement> stretch) const {
    constexpr float kEasing = 6;  // Poses over which it turns on to the line, and off it.
    const Vec2 chord = stretch.back().position - stretch.front().position;
    const auto is_forward = [&](const Placement& pose) {
      return glm::dot(direction_of(pose.heading_rad), chord) > 0.8f * glm::length(chord);
    };
    if (!std::ranges::all_of(stretch, is_forward)) return;
    std::vector<Placement> line;
    const auto last = static_cast<float>(stretch.size() - 1);
    for (std::size_t i = 0; i < stretch.size(); ++i) {
      const Placement on = blend(stretch.front(), stretch.back(), i / last);
      line.push_back(
          blend(on, {on.position, heading_of(chord)}, std::min({i / kEasing, (last - i) / kEasing, 1.f})));
      if (!is_free(line.back())) return;
    }
    std::ranges::copy(line, stretch.begin());
  }

  /// Blends the lattice's separate slides and turns into lines and curves, wherever there is room.
  std::vector<Placement> smoothed(std::vector<Placement> poses) const {
    constexpr int kPasses = 16;
    constexpr float kNegligibleM = 0.0005f;
    for (const std::size_t size : {30, 60, 120})
      for (std::size_t first = 0; first + size <= poses.size(); first += size / 2)
        straighten(std::span(poses).subspan(first, size));
    for (int pass = 0; pass < kPasses; ++pass)
      for (std::size_t i = 1; i + 1 < poses.size(); ++i) {
        const Placement middle = blend(poses[i - 1], poses[i + 1], 0.5f);
        if (conveyance_.sweep_m(poses[i], middle) > kNegligibleM && is_free(middle)) poses[i] = middle;
      }
    return poses;
  }

  const DrillStage* stage_;
  Conveyance conveyance_;
  Placement start_;
  DistanceToGo to_go_m_;
  Clutter clutter_;
  std::span<const float> hazard_;
  int fineness_ = 1;
  std::vector<Step> steps_;
  std::unordered_set<std::uint64_t> settled_;
  walking::Frontier frontier_;
};

}  // namespace

void Clutter::excuse(const Hull& hull) {
  std::erase_if(parked, [&](const Hull& other) { return gap_m(hull, other) < 0; });
  std::erase_if(seats, [&](const Circle& seat) { return gap_m(hull, seat) < 0; });
  std::erase_if(closed, [&](const Segment& span) { return touches(hull, span); });
}

bool Clutter::bars(const Hull& hull) const {
  constexpr float kFarM = 4;
  const auto meets_hull = [&](const Hull& other) {
    return gap_m(hull[1], other[1]) < kFarM && gap_m(hull, other) < 0;
  };
  return std::ranges::any_of(parked, meets_hull) ||
         std::ranges::any_of(closed, [&](const Segment& span) { return touches(hull, span); }) ||
         std::ranges::any_of(seats, [&](const Circle& seat) { return gap_m(hull, seat) < 0; });
}

std::vector<Hull> beds_at_home(const Ward& ward, const std::vector<bool>& has_left) {
  const Conveyance bed(Mobility::Bed);
  std::vector<Hull> hulls;
  for (const ZoneId zone : ward.zones.ids()) {
    if (has_left[zone.index()]) continue;
    Hull& hull = hulls.emplace_back(bed.hull_at(bed.pose_of(ward.fixtures[ward.zones[zone].bed].placement)));
    hull.back() = hull.front();  // Nobody pushes it.
  }
  return hulls;
}

std::vector<Placement> plan_manoeuvre(const DrillStage& stage, const Conveyance& conveyance,
                                      const Placement& start, ExitId exit, const Clutter& clutter,
                                      std::span<const float> hazard) {
  if (stage.doorway(exit).span.length() < conveyance.width_m()) return {};
  // It is out when all but the pusher's arms have passed the wall.
  const float out_m = conveyance.half_length_m() - 2 * kBodyRadiusM;
  const auto to_go_m = [&](Vec2 position) {
    const std::optional<float> depth_m = depth_beyond(stage.doorway(exit), position);
    if (depth_m && *depth_m > 0 && *depth_m < out_m + 2 * kLatticeM) return out_m - *depth_m;
    return stage.exits[exit].wheel_m[stage.grid.at(position)] + out_m;
  };
  return Manoeuvre(stage, conveyance, start, to_go_m, clutter, hazard).plan();
}

std::vector<Placement> plan_manoeuvre_to(const DrillStage& stage, const Conveyance& conveyance,
                                         const Placement& start, CellIndex place, const Clutter& clutter,
                                         std::span<const float> hazard) {
  const std::vector<float> away_m = stage.grid.distances_m({place}, CellTag::Air, walking::kNoRouteM);
  // Its middle cannot come as near a corner as someone on foot does.
  const float near_m = conveyance.half_length_m() + 2 * kCellM;
  const auto to_go_m = [&](Vec2 position) {
    const auto is_plugged = [&](const Doorway& way) {
      return way.kind != OpeningKind::Join && distance_to(way.span, position) < conveyance.half_length_m();
    };
    const float left_m = away_m[stage.grid.at(position)] - near_m;
    return left_m <= 0 && std::ranges::any_of(stage.ward().doorways, is_plugged) ? kCellM : left_m;
  };
  return Manoeuvre(stage, conveyance, start, to_go_m, clutter, hazard).plan();
}

}  // namespace wardsim::evacuation
