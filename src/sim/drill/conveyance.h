// A bed or a wheelchair and whoever pushes it, as one rigid shape. Its pose is the middle of its length,
// pusher included, and the way that the pusher faces.
#pragma once

#include <array>
#include <span>

#include "model/ward/item.h"
#include "sim/drill/barriers.h"

namespace wardsim::evacuation {

/// Circles that cover a conveyance: three along it, then the pusher.
using Hull = std::array<Circle, 4>;

/// The least distance between the two; negative if they overlap.
float gap_m(const Circle& first, const Circle& second);
float gap_m(const Hull& hull, const Circle& circle);
float gap_m(const Hull& first, const Hull& second);

class Conveyance {
 public:
  /// Not for Mobility::Walk.
  explicit Conveyance(Mobility mobility);

  float speed_mps() const { return speed_mps_; }
  float width_m() const { return width_m_; }
  float half_length_m() const;

  /// The pose of one that stands as this fixture does, and back.
  Placement pose_of(const Placement& fixture) const;
  Placement fixture_at(const Placement& pose) const;
  Placement pusher_at(const Placement& pose) const;
  Hull hull_at(const Placement& pose) const;
  /// By its true outline. The pose must be on the floor.
  bool fits(const Placement& pose, const Walls& walls) const;
  /// The most that any part of it moves between two poses.
  float sweep_m(const Placement& from, const Placement& to) const;

 private:
  bool is_bed_;  ///< A bed is pushed from its foot, so it goes head first.
  float length_m_;
  float width_m_;
  float speed_mps_;
};

}  // namespace wardsim::evacuation
