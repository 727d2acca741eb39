// The disinfectant on one component: where it has been, and how long it stays.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "model/cleaning/equipment.h"
#include "model/cleaning/tool.h"

namespace wardsim::cleaning {

/// One small place on a component.
struct Dab {
  Vec3 point{0};
  bool was_wetted = false;
  double wet_from_s = 0;  ///< Its latest spell of being wet.
  double wet_until_s = 0;
  float contact_s = 0;  ///< Its longest spell, counting what is still to come of the latest.

  /// The tool has been on it for the `dwell_s` up to `time_s`.
  void wet(double time_s, float dwell_s, const Disinfectant& disinfectant);
  float seconds_left(double time_s) const { return static_cast<float>(std::max(wet_until_s - time_s, 0.0)); }
};

/// A dot of fluorescent gel on a sensitive area. It glows afterwards unless it was wetted.
struct GelDot : Dab {
  std::size_t area = 0;
};

class Film {
 public:
  explicit Film(const Component& component);

  /// The tool has been at `point` for the `dwell_s` up to `time_s`.
  void wet(Vec3 point, float radius_m, double time_s, float dwell_s, const Disinfectant& disinfectant);

  /// Row after row. Cell (column, row) is at Surface::point_at({(column + 0.5) / columns, (row + 0.5) /
  /// rows}).
  const std::vector<Dab>& cells() const { return cells_; }
  std::size_t columns() const { return columns_; }
  std::size_t rows() const { return cells_.size() / columns_; }
  const std::vector<GelDot>& gel() const { return gel_; }
  /// When the last of it is dry.
  double wet_until_s() const { return wet_until_s_; }

  /// Whether a cell is on the surface. Of a band, only the sector that its curves span counts: the rest of a
  /// tyre may be on the floor.
  bool counts(const Dab& cell) const;
  /// The share of the surface that has been wetted.
  float coverage() const;
  /// The share of the gel that is gone.
  float gel_removed() const;
  /// How near its areas are to having been wet for `contact_s` on end, counting what is still to come. It is
  /// 1 once three quarters of each has, since a stroke lingers less at its ends.
  float contact_share(float contact_s) const;

 private:
  const Component* component_;
  std::size_t columns_ = 1;
  std::vector<Dab> cells_;
  std::vector<GelDot> gel_;
  double wet_until_s_ = 0;
};

}  // namespace wardsim::cleaning
