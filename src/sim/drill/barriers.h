// What bars the way for now: closed doors, and the seats of hazards.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "sim/crowd/crowd.h"
#include "sim/drill/drill_stage.h"

namespace wardsim::evacuation {

struct Circle {
  Vec2 centre{0};
  float radius_m = 0;
};

class Barriers {
 public:
  /// `stage` must outlive it.
  explicit Barriers(const DrillStage& stage);

  /// Routes avoid it at once; it shuts as soon as nobody is in it.
  void close(DoorwayId doorway);
  void open(DoorwayId doorway, Crowd& crowd);
  void add_seat(const Circle& seat);
  /// Shuts the doors that can be, and takes in the changes. Call it before asking anything else.
  void settle(Crowd& crowd);

  /// It grows with every change.
  int version() const { return version_; }
  /// Those that have shut. spans() has those that are about to as well.
  std::vector<DoorwayId> closed() const;
  const std::vector<Segment>& spans() const { return spans_; }
  const std::vector<Circle>& seats() const { return seats_; }
  bool is_open(CellIndex cell) const { return parts_[cell] != 0; }
  bool is_door(CellIndex cell) const { return doors_[cell]; }
  /// Whether someone can walk from one to the other.
  bool joins(CellIndex from, CellIndex to) const { return is_open(from) && parts_[from] == parts_[to]; }
  bool reaches(CellIndex from, ExitId exit) const;
  /// Whether a body of this radius can go straight there past walls and closed doors.
  bool is_clear(const Segment& line, float radius_m) const;
  /// The open cell from which someone here would start.
  std::optional<CellIndex> foothold(Vec2 point) const;

 private:
  void shut(DoorwayId doorway, std::vector<WalkerId>& posts, Crowd& crowd) const;
  void survey();
  void flood(CellIndex first, std::uint32_t part);

  const DrillStage* stage_;
  std::map<DoorwayId, std::vector<WalkerId>> closed_;  ///< With the bodies that bar each, once it is shut.
  std::vector<Segment> spans_;
  std::vector<Circle> seats_;
  std::vector<bool> doors_;
  std::vector<std::uint32_t> parts_;  ///< Cells that are joined share a number; 0 if it is barred.
  int version_ = 0;
  bool has_changed_ = false;
};

}  // namespace wardsim::evacuation
