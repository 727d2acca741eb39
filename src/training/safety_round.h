// A safety round as it goes: the rooms still to check, and what has been flagged.
#pragma once

#include <span>
#include <vector>

#include "training/hazards.h"

namespace wardsim {

/// The ward and the obstacles must outlive it.
class SafetyRound {
 public:
  struct Flag {
    WardItem item;
    double time_s = 0;
  };

  SafetyRound(const Ward& ward, const Obstacles& obstacles, HazardLayout layout)
      : ward_(&ward), obstacles_(&obstacles), layout_(std::move(layout)), rooms_left_(layout_.rooms) {}

  /// Puts the hazards and their twins among the world's items.
  void dress(std::vector<WardItem>& items) const;
  /// A room is checked off once the trainee is well inside it.
  void note_trainee(Vec2 position);
  const std::vector<RoomId>& rooms() const { return layout_.rooms; }
  const std::vector<RoomId>& rooms_left() const { return rooms_left_; }
  /// Where to stand to look round a room.
  Vec2 lookout(RoomId room) const;

  /// The one of `items` that can be flagged and lies nearest a line of sight. It forgives a poor aim, and
  /// most of all up and down, which is the hardest by keyboard.
  std::optional<WardItem> item_along(Vec3 eye, Vec3 direction, std::span<const WardItem> items) const;
  bool shows(const WardItem& item, Vec3 eye) const {
    return !points_in_sight(item, eye, *obstacles_).empty();
  }
  /// Flags it, or takes its flag back.
  void toggle_flag(const WardItem& item, double time_s);
  bool is_flagged(const WardItem& item) const;
  const std::vector<Flag>& flags() const { return flags_; }

  /// Each flag in order, as a find or a false flag.
  std::vector<SafetyFind> finds() const;
  /// Those, then the hazards that were missed.
  SafetyResult result() const;

 private:
  SafetyFind find_of(const WardItem& item, FindVerdict verdict) const;

  const Ward* ward_;
  const Obstacles* obstacles_;
  HazardLayout layout_;
  std::vector<RoomId> rooms_left_;
  std::vector<Flag> flags_;
};

}  // namespace wardsim
