// The shape of a body of one build, in bind space, and how it hangs on the skeleton.
#pragma once

#include <array>

#include "art/people/mesh.h"
#include "model/cast/look.h"

namespace wardsim::people {

enum class Neckline { Vee, Round, Collar };
Neckline neckline_of(Outfit outfit);

/// What a surface follows below the hips.
enum class Hang { Skirt, Legs };

class BodyForm {
 public:
  explicit BodyForm(const Physique& physique);

  const Physique& physique() const { return physique_; }
  const BindPose& joints() const { return joints_; }
  /// 1 for an average man.
  float arm_girth() const;
  float neck_radius_m() const;
  /// The height, half width, depth in front and depth behind.
  Vec4 section(float y) const;
  /// From bind space to the hand space of the nearer arm.
  Vec3 to_arm(Vec3 p) const;

  /// It goes on below the hips as a skirt would.
  float trunk(Vec3 p) const;
  float neck(Vec3 p) const;
  float sleeve(Vec3 p, bool long_sleeve) const;
  float trousers(Vec3 p, float slimmer_m) const;
  float bare_leg(Vec3 p) const;
  float left_shoe(Vec3 p) const;
  /// Negative inside the opening.
  float neckline(Vec3 p, Neckline cut) const;

  /// For anything on the trunk or the legs.
  Weights weights(Vec3 p, Hang hang) const;
  /// For a top, whose sleeves follow the arms.
  Weights top_weights(Vec3 p) const;

 private:
  Physique physique_;
  BindPose joints_;
  Mat4 bind_to_hand_;
  std::array<Vec4, 9> sections_;
};

}  // namespace wardsim::people
