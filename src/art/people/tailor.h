// Making one garment: every panel, band and pocket is cut from the same dense shell, and lifted a little.
#pragma once

#include "art/people/body_form.h"

namespace wardsim::people {

struct Pattern {
  float hem_y = 0;
  float cuff_y = 0;       ///< In hand space.
  float ease_m = 0.008f;  ///< Between the cloth and the body.
  float slack_m = 0;      ///< More, at the waist, for cloth that hangs straight.

  bool long_sleeves() const { return cuff_y > -kForearmM; }
};

/// How many triangles a piece gets. A panel with none for `mid` is left out at that detail.
struct Budget {
  int near = 0;
  int mid = 0;
};

class Tailor {
 public:
  Tailor(const BodyForm& body, const Pattern& pattern);

  const BodyForm& body() const { return body_; }
  const Pattern& pattern() const { return pattern_; }
  /// The distance from the cloth.
  float cloth(Vec3 p) const;
  /// Whether a point of the cloth is on a sleeve: negative if so.
  float on_sleeve(Vec3 p) const;

  /// Adds the part of the shell where `keep` is negative, and returns it at near detail.
  Mesh panel(const Field& keep, float lift_m, const Paint& paint, Budget budget);
  /// The same, lined where the inside can be seen. Its sleeves end under the cuffs.
  Mesh main_panel(const Field& keep, float lift_m, const Paint& paint);
  /// Skin just under the neck's own, so that no gap shows between any neck and the cloth.
  void fill_neckline(Neckline cut);
  void cuffs(float width_m, const Paint& paint);
  /// A patch on the front, with a band along its top.
  void pocket(Vec2 centre, Vec2 half, float lift_m, const Paint& band);

  void trousers(float waist_y, float slimmer_m);
  void bare_legs();
  void shoes(Srgb sole);

  /// Adds a finished piece that is fixed to the trunk.
  void attach(Mesh mesh, Detail detail);

  NearAndMid take() { return std::move(sewn_); }

 private:
  Mesh shell_piece(const Field& keep, float lift_m, const Paint& paint) const;
  Mesh thinned(Mesh weighed, int triangles) const;
  void add(Mesh mesh, Detail detail);
  void add_legs(const Field& form, const Field& keep, const Paint& paint, Budget budget);

  BodyForm body_;
  Pattern pattern_;
  Bones bent_;
  Mesh shell_;
  NearAndMid sewn_;
};

}  // namespace wardsim::people
