// Puts fixtures along the walls of a floor of any shape, and never where one would shut anyone out.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/floor/region.h"
#include "model/layout/sketch.h"

namespace wardsim::importing {

struct Piece {
  std::string kind;
  Placement placement;
  float wall_m = 0;       ///< How much bare wall it needs behind it, above table height.
  bool overlaps = false;  ///< It may reach over what is there already.
};

class Furnisher {
 public:
  /// A place on a wall, facing away from it, gives a cost, or nothing if it will not do.
  using Cost = std::function<std::optional<float>(const Placement&)>;
  using Pieces = std::function<std::vector<Piece>(const Placement&)>;

  /// `kinds` must outlive it.
  Furnisher(const FixtureKinds& kinds, Rings floor);

  /// A stretch of the edge, with the floor on its left, from which every place to stand must be reached.
  void add_way_in(const Segment& span, float clear_m);
  /// Nothing more may hang there.
  void take_wall(const Segment& span) { taken_.push_back(span); }

  bool is_bare_wall(const Placement& placement, float width_m) const;
  /// To the nearest wall or furniture. Off the floor it is 0.
  float clearance_m(Vec2 point) const;

  /// All of them, or none.
  bool add(const std::vector<Piece>& pieces);
  /// At the cheapest place where they fit, which it returns.
  std::optional<Placement> add_along_walls(const Cost& cost, const Pieces& pieces);

  const std::vector<SketchedFixture>& fixtures() const { return fixtures_; }

 private:
  bool can_reach_all(const Rings& free, const Polygon& stances) const;

  const FixtureKinds* kinds_;
  Rings floor_;
  Rings free_;  ///< The floor less the furniture.
  Rings kept_clear_;
  std::vector<Segment> walls_;
  std::vector<Segment> taken_;
  Polygon ways_in_;  ///< A point inside each.
  Polygon stances_;
  std::vector<SketchedFixture> fixtures_;
};

}  // namespace wardsim::importing
