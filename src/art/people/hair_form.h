// The shape of each hair style, in head space: a cap with a designed hairline, and locks combed over it.
#pragma once

#include <array>
#include <vector>

#include "art/people/head_form.h"

namespace wardsim::people {

class HairForm {
 public:
  HairForm(HairStyle style, bool male);

  HairStyle style() const { return style_; }
  float operator()(Vec3 p) const;

  /// From 0, in full hair, to 1 where it has given way to scalp.
  float thinning(Vec3 p) const;
  /// How much lighter or darker the lock nearest to a point is than the rest: about 1.
  float streak(Vec3 p) const;

 private:
  struct Lock {
    std::array<Vec4, 11> beads{};  ///< Centre and radius.
    Vec3 centre{0};
    float reach_m = 0;

    float distance(Vec3 p) const;
  };

  /// The radii are at its root, its thickest and its tip.
  void add_lock(const std::vector<Vec3>& path, Vec3 radii_m);
  /// From the hairline to a knot at the back.
  void comb_back(float knot_elevation_deg);
  /// From a parting, across one side of the forehead and behind the ear; `side` is the sign of x.
  void add_swoop(float parting_deg, float side);
  void add_bun();
  void add_ponytail();
  void add_plait();
  void add_bob();
  void add_pixie();
  void add_curls();
  void add_side_part();
  void add_crop();
  void add_fringe_of_bald_head();
  /// Negative below it.
  float above_hairline(Vec3 p) const;
  float cap(Vec3 p) const;

  HairStyle style_;
  bool male_;
  std::vector<Lock> locks_;
  std::vector<Vec4> curls_;  ///< Centre and radius.
};

}  // namespace wardsim::people
