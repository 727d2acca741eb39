// What a tool's ray meets first: a component, or whatever is in the way. All in world space.
#pragma once

#include <optional>
#include <vector>

#include "model/cleaning/exercise.h"

namespace wardsim::cleaning {

/// From the eye to a tool that is held out.
constexpr float kArmM = 0.45f;

struct Hit {
  Vec3 point{0};
  Vec3 normal{0, 1, 0};
  float length_m = 0;
  float angle_deg = 0;  ///< Of incidence: 0 is square on.
  std::optional<ComponentId> component;
  std::optional<PieceId> piece;  ///< Absent for the room and its fixtures.
  bool electronic = false;
};

class Scene {
 public:
  /// `exercise` must outlive it.
  explicit Scene(const Exercise& exercise);

  std::optional<Hit> cast(const Ray& ray, float reach_m) const;
  /// The ray of a tool that is held out along the line of sight through the pointer: it starts an arm's
  /// length from the eye, or nearer if something is in the way.
  Ray held_out(const Ray& sight) const;

 private:
  struct Blocker {
    Shape shape;
    std::optional<PieceId> piece;
    float radius_m = 0;
  };

  void add(Shape shape, std::optional<PieceId> piece);
  void add_room();
  std::optional<Hit> nearest_component(const Ray& ray, float reach_m) const;
  std::optional<Hit> nearest_blocker(const Ray& ray, float reach_m) const;

  const Exercise* exercise_;
  std::vector<Blocker> blockers_;
};

}  // namespace wardsim::cleaning
