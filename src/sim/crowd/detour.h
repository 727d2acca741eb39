// The way round people who stand still, be it a step aside or another door.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/floor/walls.h"
#include "sim/crowd/network.h"

namespace wardsim::walking {

struct Journey {
  Vec2 from{0};
  Vec2 to{0};  ///< Where the body fits.
  float radius_m = 0;
  float near_enough_m = 0;  ///< The last of the way need not be free of people.
};

struct Disc {
  Vec2 centre{0};
  float radius_m = 0;
};

/// A detour reckons with this many standing people, the nearest.
constexpr std::size_t kMostStanders = 48;

/// A* over the waypoints and a ring of extra ones round each standing body. Its work is capped.
class DetourSearch {
 public:
  /// Makes room to search a network of this size, and returns the most waypoints that a path can have.
  std::size_t reserve(std::size_t waypoints);
  /// Leaves `path` empty if it finds no way of at most `longest_m`.
  void find(const Walls& walls, Network& network, const Journey& journey, std::span<const Disc> standing,
            float longest_m, std::vector<Waypoint>& path);

 private:
  struct Node {
    Vec2 position{0};
    Vec2 outward{0};  ///< From the body whose ring it is on.
    float least_to_go_m = 0;
    float walked_m = kNoRouteM;
    std::uint32_t previous = 0;
    bool closed = false;
  };

  void add_waypoints(const Network::Tree& tree);
  void add_ring(const Disc& body);
  void expand(std::uint32_t from);
  void try_leg(std::uint32_t from, std::uint32_t to, bool is_link);
  bool misses_everyone(Segment leg) const;

  const Walls* walls_ = nullptr;
  const Network* network_ = nullptr;
  Journey journey_;
  std::vector<Disc> standing_;            ///< Those who could be in the way.
  std::vector<Node> nodes_;               ///< The waypoints within reach, the start, the goal, and the rings.
  std::vector<std::uint32_t> waypoints_;  ///< The network's number for each of the first nodes...
  std::vector<std::uint32_t> node_of_;    ///< ...and back again, where `waypoints_` agrees.
  float longest_m_ = 0;
  std::uint32_t start_ = 0;
  std::uint32_t goal_ = 0;
  int tests_left_ = 0;
  Frontier frontier_;
};

}  // namespace wardsim::walking
