// The processing algorithm of Liu et al., section IV: follows a tool over the equipment, and keeps the
// record.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sim/cleaning/film.h"
#include "sim/cleaning/progress.h"
#include "sim/cleaning/scene.h"

namespace wardsim::cleaning {

class Tracker {
 public:
  explicit Tracker(std::shared_ptr<const Exercise> exercise);
  Tracker(Tracker&& other) noexcept;
  Tracker& operator=(Tracker&& other) noexcept;
  ~Tracker();

  /// At any rate, with times that never go back. Between two poses of one tool it is taken to have moved
  /// evenly, and all of that path is judged.
  void feed(const ToolPose& pose);

  const Exercise& exercise() const;
  const Scene& scene() const;
  double time_s() const;
  const ComponentProgress& progress(ComponentId id) const;
  const Film& film(ComponentId id) const;
  /// Whether it has had enough disinfectant to last the contact time.
  bool has_contact(ComponentId id) const;
  /// All so far, in order of time.
  const std::vector<Event>& events() const;

  /// What the tool is on. Absent while it is off, or reaches nothing.
  const std::optional<Hit>& hit() const;
  /// Of the tool's patch, over the last fifth of a second on a component.
  float speed_mps() const;
  /// The latest to be begun in its turn: it may be wetted again without fault.
  std::optional<ComponentId> current() const;
  /// What a guide should point to: the current component until it is done and wet enough, then the first that
  /// has not been begun, then any that is unfinished. Absent once nothing is left.
  std::optional<ComponentId> due() const;

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

}  // namespace wardsim::cleaning
