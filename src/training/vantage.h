// Where a good observer stands: near enough to read the hands, to one side of them, and out of the way.
#pragma once

#include <optional>
#include <span>

#include "model/floor/walls.h"
#include "sim/world.h"
#include "training/body/obstacles.h"

namespace wardsim {

/// The ward and the obstacles must outlive it.
class Vantages {
 public:
  Vantages(const Ward& ward, const Obstacles& obstacles)
      : ward_(&ward), obstacles_(&obstacles), walls_(ward.floor) {}

  /// For watching someone who stands, or soon will, at `subject`. `held` is the present choice, which is kept
  /// unless another is clearly better.
  std::optional<Vec2> choose(const Placement& subject, Vec2 observer, std::optional<Vec2> held,
                             std::span<const Walking> people) const;

 private:
  std::optional<float> cost(Vec2 place, const Placement& subject, Vec2 observer,
                            std::span<const Walking> people) const;

  const Ward* ward_;
  const Obstacles* obstacles_;
  Walls walls_;
};

}  // namespace wardsim
