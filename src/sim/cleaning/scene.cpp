#include "sim/cleaning/scene.h"

#include <algorithm>
#include <cmath>

#include <glm/ext/matrix_transform.hpp>

namespace wardsim::cleaning {
namespace {

/// Walls and fixtures further than this from the room are out of any tool's reach.
constexpr float kSurroundingsM = 6;

Shape block_of(const Solid& solid, const Placement& placement) {
  return {Box{solid.high - solid.low},
          {glm::translate(placement.model_to_world(), (solid.low + solid.high) / 2.f)}};
}

Hit hit_along(const Ray& ray, float length_m, Vec3 normal) {
  const float angle_rad =
      std::atan2(glm::length(glm::cross(normal, ray.direction)), -glm::dot(normal, ray.direction));
  return {ray.at(length_m), normal, length_m, glm::degrees(angle_rad)};
}

}  // namespace

Scene::Scene(const Exercise& exercise) : exercise_(&exercise) {
  for (const PieceId id : exercise.pieces.ids()) {
    const Piece& piece = exercise.pieces[id];
    for (Shape shape : piece.equipment.shapes) {
      shape.frame.matrix = piece.placement.model_to_world() * shape.frame.matrix;
      add(std::move(shape), id);
    }
  }
  add_room();
}

void Scene::add(Shape shape, std::optional<PieceId> piece) {
  const float radius_m = bounding_radius_m(shape);
  blockers_.push_back({std::move(shape), piece, radius_m});
}

void Scene::add_room() {
  const Ward& ward = exercise_->ward;
  const Bounds room = bounds_of(ward.rooms[exercise_->room].outline);
  const Vec2 middle = (room.low + room.high) / 2.f;
  const float near_m = glm::distance(room.low, middle) + kSurroundingsM;
  for (const float height_m : {-1.f, kCeilingHeightM})
    add(block_of({{-near_m, height_m, -near_m}, {near_m, height_m + 1, near_m}}, {middle}), {});
  for (const Segment& wall : ward.walls)
    if (distance_to(wall, middle) < near_m)
      add(block_of({{-kWallThicknessM / 2, 0, 0}, {0, kCeilingHeightM, wall.length()}},
                   {wall.a, heading_of(wall.direction())}),
          {});
  for (const Fixture& fixture : ward.fixtures)
    if (glm::distance(fixture.placement.position, middle) < near_m)
      for (const Solid& solid : ward.kinds[fixture.kind].solids) add(block_of(solid, fixture.placement), {});
}

std::optional<Hit> Scene::nearest_component(const Ray& ray, float reach_m) const {
  std::optional<Hit> nearest;
  for (std::size_t i = 0; i < exercise_->components.size(); ++i) {
    const PlacedComponent& component = exercise_->components[ComponentId(i)];
    const std::optional<float> length_m = component.surface.meeting_m(ray);
    if (!length_m || *length_m >= reach_m) continue;
    reach_m = *length_m;
    nearest = hit_along(ray, reach_m, component.surface.normal_at(ray.at(reach_m)));
    nearest->component = ComponentId(i);
    nearest->piece = component.piece;
    nearest->electronic = component.electronic;
  }
  return nearest;
}

std::optional<Hit> Scene::nearest_blocker(const Ray& ray, float reach_m) const {
  const Blocker* nearest = nullptr;
  for (const Blocker& blocker : blockers_) {
    const Vec3 centre(blocker.shape.frame.matrix[3]);
    const float abreast_m = std::clamp(glm::dot(centre - ray.from, ray.direction), 0.f, reach_m);
    if (glm::distance(ray.at(abreast_m), centre) > blocker.radius_m) continue;
    if (const std::optional<float> length_m = first_meeting_m(blocker.shape, ray, reach_m)) {
      reach_m = *length_m;
      nearest = &blocker;
    }
  }
  if (nearest == nullptr) return std::nullopt;
  Hit hit = hit_along(ray, reach_m, normal_at(nearest->shape, ray.at(reach_m)));
  hit.piece = nearest->piece;
  hit.electronic = nearest->shape.electronic;
  return hit;
}

std::optional<Hit> Scene::cast(const Ray& ray, float reach_m) const {
  const std::optional<Hit> component = nearest_component(ray, reach_m);
  const std::optional<Hit> blocker = nearest_blocker(ray, component ? component->length_m : reach_m);
  if (!component || !blocker) return component ? component : blocker;
  const bool is_its_skin =
      blocker->piece == component->piece &&
      exercise_->components[*component->component].surface.height_m(blocker->point) <= kReliefM;
  return is_its_skin ? component : blocker;
}

Ray Scene::held_out(const Ray& sight) const {
  const std::optional<Hit> near = cast(sight, 2 * kArmM);
  return {sight.at(near ? near->length_m / 2 : kArmM), sight.direction};
}

}  // namespace wardsim::cleaning
