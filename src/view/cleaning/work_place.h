// Where someone should stand to clean a component. It is found by search, so new equipment needs none given.
#pragma once

#include <optional>
#include <vector>

#include "sim/cleaning/scene.h"
#include "training/gaze.h"

namespace wardsim {

/// The view's focal length, in the canvas's units.
constexpr float kCleaningFocalLength = 600;

/// The eye may be bent down, or leant out past the feet.
struct WorkPlace {
  Vec2 feet{0};
  Gaze gaze;
};

/// Evenly from start to end, in world space. A point gives one.
std::vector<Vec3> path_of(const cleaning::Component& component, const cleaning::Area& area);
/// The middle of its areas.
Vec3 middle_of(const cleaning::Component& component);

/// Whether it lies in the part of the view that no panel covers.
bool shows_whole(const Gaze& gaze, const cleaning::Component& component);

class WorkPlaces {
 public:
  /// Both must outlive it.
  WorkPlaces(const cleaning::Exercise& exercise, const cleaning::Scene& scene);

  /// Whether every area can be followed from this eye with either tool, and with good technique.
  bool can_work(Vec3 eye, cleaning::ComponentId id) const;
  /// The most comfortable place of those from which it can be worked and seen whole. Failing that, the most
  /// comfortable of all, if there is room to stand near it.
  std::optional<WorkPlace> find(cleaning::ComponentId id) const;

 private:
  bool has_room(Vec2 feet) const;
  std::optional<Vec2> feet_under(Vec2 head, Vec2 backwards) const;

  const cleaning::Exercise* exercise_;
  const cleaning::Scene* scene_;
  std::vector<Polygon> footprints_;
};

}  // namespace wardsim
