// The trainee's body while cleaning: walked by hand, or stepped up to a component.
#pragma once

#include <optional>

#include "training/body/obstacles.h"
#include "view/cleaning/work_place.h"

namespace wardsim {

class Cleaner {
 public:
  /// Both must outlive it.
  Cleaner(const cleaning::Exercise& exercise, const cleaning::Scene& scene);

  void step_up_to(cleaning::ComponentId id);
  /// To where they came in, and can see the room.
  void step_back();
  /// To the left, and up.
  void look(Vec2 angles_rad);
  /// `walk` is forwards and to the left, each from -1 to 1. It waits until a step is over.
  void advance(Vec2 walk, float dt_s);

  const Gaze& gaze() const { return now_.gaze; }
  bool is_stepping() const { return step_.has_value(); }
  /// What they have stepped up to, until they walk away.
  std::optional<cleaning::ComponentId> at() const { return at_; }
  /// Whether it can be cleaned without moving or turning.
  bool can_work_on(cleaning::ComponentId id) const;

 private:
  struct Step {
    WorkPlace from;
    WorkPlace to;
    float share = 0;
  };

  void carry_on_stepping(float dt_s);

  const cleaning::Exercise* exercise_;
  WorkPlaces places_;
  Obstacles obstacles_;
  WorkPlace start_;
  WorkPlace now_;
  std::optional<Step> step_;
  std::optional<cleaning::ComponentId> at_;
};

/// Standing where the exercise begins.
WorkPlace entrance_of(const cleaning::Exercise& exercise);

}  // namespace wardsim
