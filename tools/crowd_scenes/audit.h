// Judges walking from the tracks alone, with none of the crowd's own machinery.
#pragma once

#include <span>
#include <vector>

#include "base/geometry.h"
#include "model/floor/floor.h"

namespace wardsim {

/// One person on one tick.
struct Sighting {
  std::size_t person = 0;
  Placement placement;
  float radius_m = kBodyRadiusM;
  float speed_mps = 0;  ///< What they were asked to walk at; 0 if they are not under way.
};

/// Overlaps deeper than this are faults.
constexpr float kAllowedOverlapM = 0.01f;

class Audit {
 public:
  struct Record {
    Placement last;
    float walked_m = 0;
    bool overlapped = false;
    /// The longest time under way within half a metre of one place.
    float longest_stay_s = 0;
    Vec2 stay{0};
    float stay_s = 0;
    float swing_rad = 0;  ///< How far the heading has turned since it last changed direction.
    int swing_ticks = 0;
    int sightings = 0;
  };

  /// Overlaps in the first `grace_s` are passed over.
  Audit(const Floor& floor, std::size_t people, double grace_s = 0);

  /// Call it once a tick.
  void watch(std::span<const Sighting> sightings);

  const Record& of(std::size_t person) const { return records_[person]; }
  int ever_overlapping() const;
  /// How many made under 0.5 m of progress in some 10 s.
  int ever_stuck() const;

  float deepest_overlap_m = 0;
  float deepest_in_wall_m = 0;
  float most_speed_share = 0;  ///< Of the speed that was asked for.
  float fastest_mps = 0;
  float fastest_turn_degps = 0;
  /// Swings of the heading by over 5 degrees that are reversed within 0.4 s of their start.
  int twitches = 0;
  double person_seconds = 0;

 private:
  void watch_one(const Sighting& sighting);
  void watch_heading(Record& record, float turn_rad);
  void watch_walls(const Sighting& sighting);
  void watch_pairs(std::span<const Sighting> sightings);

  std::vector<Segment> edges_;
  std::vector<Record> records_;
  std::vector<float> free_m_;  ///< How far each can walk before the walls need another look.
  std::vector<Sighting> in_order_;
  int grace_ticks_;
};

}  // namespace wardsim
