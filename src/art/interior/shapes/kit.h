// The modelling kit. Metres and degrees, in a model space (base/geometry.h) that frames move about.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "art/interior/palette.h"
#include "art/interior/shapes/model.h"
#include "base/random.h"

namespace wardsim::interior {

constexpr Vec3 kAlongX(1, 0, 0);
constexpr Vec3 kAlongY(0, 1, 0);
constexpr Vec3 kAlongZ(0, 0, 1);

/// A level rounded rectangle: one cross-section of a loft.
struct Ring {
  float y = 0;
  float width = 0;
  float depth = 0;
  float radius = 0;
  float z = 0;
};

/// A part of a panel in another colour.
struct Inlay {
  Region region;
  Material material;
};

class Kit {
 public:
  /// Undoes a change of frame or group when it leaves its scope.
  class [[nodiscard]] Scope {
   public:
    Scope(Kit& kit, const Mat4& frame, std::size_t group);
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

   private:
    Kit* kit_;
    Mat4 outer_frame_;
    std::size_t outer_group_;
  };

  /// `seed` names the stream that scatters the clutter.
  Kit(Model& model, const Palette& palette, std::string_view seed);

  const Palette& palette() const { return *palette_; }
  const Model& model() const { return *model_; }
  Random& random() { return random_; }

  /// Turns about Y, then X, then Z.
  Scope at(Vec3 origin, float yaw_deg = 0, float pitch_deg = 0, float roll_deg = 0);
  Scope at(const Placement& placement);
  Scope group(Group traits = {});
  /// A small thing that only some rooms of the type show, and so casts no shadow.
  Scope extra();
  void place(Vec3 origin, float yaw_deg, const std::function<void(Kit&)>& prop);

  /// A piece of building in the XY plane, facing +Z, lit as one chart. Later inlays cover earlier ones.
  void panel(const Region& region, const Material& material, const std::vector<Inlay>& inlays = {});
  /// Faces +Z.
  void card(Vec3 centre, Vec2 size, const Material& material);
  void box(Vec3 centre, Vec3 size, float bevel_m, const Material& material);
  /// `profile` holds (radius, height) pairs, from the base outwards and up.
  void lathe(Vec3 base, Vec3 axis, const std::vector<Vec2>& profile, const Material& material,
             int sides = 12);
  void disc(Vec3 base, Vec3 axis, float radius_m, float height_m, const Material& material, int sides = 12);
  void ball(Vec3 centre, float radius_m, const Material& material);
  void tube(const std::vector<Vec3>& path, float radius_m, float bend_m, const Material& material,
            int sides = 8);
  void loft(Vec3 base, const std::vector<Ring>& rings, const Material& material);
  /// Faces along d/du x d/dv of `surface`, whose parameters run from 0 to 1.
  void sheet(int columns, int rows, const std::function<Vec3(float, float)>& surface,
             const Material& material);

  /// Shines along +Z.
  void lamp(Vec3 centre, Vec2 size, Vec3 radiance, float focus = 0);
  /// A bright rectangle, facing +Z, for the floor to mirror.
  void glint(Vec3 centre, Vec2 size, Vec3 colour);

 private:
  void add(Patch patch, const Material& material);
  Vec3 point(Vec3 local) const { return frame_ * glm::vec4(local, 1); }
  Vec3 direction(Vec3 local) const { return frame_ * glm::vec4(local, 0); }

  Model* model_;
  const Palette* palette_;
  Random random_;
  Mat4 frame_{1};
  std::size_t group_ = 0;
  int extras_ = 0;
};

/// A unit vector square to `axis`.
Vec3 perpendicular_to(Vec3 axis);

}  // namespace wardsim::interior
