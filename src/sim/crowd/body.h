// What one walker can see of another, and the grid that finds those near by.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "base/geometry.h"
#include "model/floor/cells.h"

namespace wardsim::walking {

/// A WalkerId's index.
using BodyIndex = std::uint32_t;
constexpr BodyIndex kNobody = std::numeric_limits<BodyIndex>::max();

/// A right of way: one's own, or that of someone for whom one is making room.
struct Claim {
  std::int32_t rank = 0;
  BodyIndex owner = kNobody;
  std::uint32_t hops = 0;  ///< How many people have passed it on.

  bool beats(const Claim& other) const {
    if (owner == other.owner) return hops < other.hops;
    return rank != other.rank ? rank > other.rank : owner < other.owner;
  }
};

struct Body {
  Vec2 position{0};
  Vec2 velocity{0};
  Vec2 wish{0};  ///< The way it would go if others made room; zero if it is content where it is.
  Vec2 goal{0};
  float radius_m = 0;
  float speed_mps = 0;  ///< How fast it would like to walk.
  Claim claim;
  BodyIndex asked_by = kNobody;  ///< From whom it has its claim.
  bool stands = true;            ///< It has no goal, and makes room for nobody.
  bool presses = false;          ///< It is held up, and asks those in its way to move.
  bool gives_way = false;
};

/// The bodies as they were when the tick began. Each square of the grid heads a list, so upkeep costs
/// nothing for those who stand still.
class Bodies {
 public:
  explicit Bodies(const Cells& cells) : cells_(cells), first_(cells.count(), kNobody) {}

  const Body& operator[](BodyIndex index) const { return bodies_[index]; }
  float widest_radius_m() const { return widest_radius_m_; }

  void insert(BodyIndex index, const Body& body);
  void erase(BodyIndex index);
  void update(BodyIndex index, const Body& body) {
    const bool stays = cells_.index(body.position) == entries_[index].cell;
    if (!stays) erase(index);
    bodies_[index] = body;
    if (!stays) enter(index);
  }

  /// Calls `visit(index, body)` for every body whose centre is in the box, and some others.
  template <class Visit>
  void each_in(const Bounds& box, Visit&& visit) const {
    cells_.each_in(box, [&](std::size_t cell) {
      for (BodyIndex index = first_[cell]; index != kNobody; index = entries_[index].next)
        visit(index, bodies_[index]);
    });
  }

  bool is_vacant(Vec2 position, float radius_m, BodyIndex except = kNobody) const;

 private:
  struct Entry {
    std::uint32_t cell = 0;
    BodyIndex next = kNobody;
  };

  void enter(BodyIndex index);

  Cells cells_;
  std::vector<BodyIndex> first_;
  std::vector<Entry> entries_;
  std::vector<Body> bodies_;
  float widest_radius_m_ = 0;
};

}  // namespace wardsim::walking
