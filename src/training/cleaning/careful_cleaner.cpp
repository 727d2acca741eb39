#include "training/cleaning/careful_cleaner.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/random.h"
#include "model/cleaning/strokes_file.h"
#include "sim/cleaning/marking.h"
#include "training/cleaning/standpoints.h"

namespace wardsim {
namespace {

constexpr double kSettlingS = 0.5;
constexpr double kStrollMps = 0.8;

/// A slow drift of the arm with a hand's quick shake on top, from -1 to 1 on each axis.
class Tremor {
 public:
  explicit Tremor(std::uint64_t seed) {
    Random random(seed, "tremor");
    for (int axis = 0; axis < 3; ++axis) {
      drift_hz_[axis] = random.between(0.3f, 1.2f);
      shake_hz_[axis] = random.between(8, 12);
    }
  }

  Vec3 at(double time_s) const {
    const auto turn = static_cast<float>(2 * kPi * time_s);
    return 0.8f * glm::sin(drift_hz_ * turn) + 0.2f * glm::sin(shake_hz_ * turn);
  }

 private:
  Vec3 drift_hz_{0};
  Vec3 shake_hz_{0};
};

class CarefulCleaner {
 public:
  CarefulCleaner(const std::shared_ptr<const cleaning::Exercise>& exercise, const CleanerHabits& habits)
      : tracker_(exercise),
        habits_(habits),
        tremor_(habits.seed),
        eyes_(standing_eyes(*exercise)),
        eye_(eyes_.front()) {}

  Demonstration clean() && {
    for (const cleaning::ComponentId id : tracker_.exercise().components.ids()) clean_component(id);
    return std::move(shown_);
  }

 private:
  void clean_component(cleaning::ComponentId id) {
    const cleaning::Exercise& exercise = tracker_.exercise();
    const cleaning::Component& component = exercise.components[id];
    const float contact_s = exercise.rules.disinfectant.contact_s;
    for (std::size_t i = 0; i < component.areas.size(); ++i) {
      const cleaning::Area& area = component.areas[i];
      const std::optional<cleaning::Tool> tool = go_to(id, area);
      if (!tool) {
        shown_.out_of_reach.push_back(
            {exercise.file.string(), 0,
             fmt::format(
                 "{}, {}: nowhere that a trainee can stand has all of it in reach and at a good angle",
                 exercise.label_of(id), area.name)});
        continue;
      }
      const auto dries_too_soon = [&](const cleaning::GelDot& dot) {
        return dot.area == i && dot.contact_s < contact_s;
      };
      const double first_s = time_s_;
      do stroke(component.surface, area, *tool);
      while (std::ranges::any_of(tracker_.film(id).gel(), dries_too_soon) && time_s_ - first_s < contact_s);
    }
    if (std::ranges::count(exercise.evaluation.weights, cleaning::Criterion::Coverage,
                           &cleaning::Weight::criterion) > 0)
      touch_up(id);
  }

  void touch_up(cleaning::ComponentId id) {
    const cleaning::Surface& surface = tracker_.exercise().components[id].surface;
    const cleaning::Film& film = tracker_.film(id);
    for (const cleaning::Dab& cell : film.cells()) {
      if (cell.was_wetted || !film.counts(cell)) continue;
      if (film.coverage() >= cleaning::kNearlyAll) return;
      const Vec3 local = surface.frame.local_point(cell.point);
      const cleaning::Area spot{.start = local, .end = local};
      if (const std::optional<cleaning::Tool> tool = go_to(id, spot)) stroke(surface, spot, *tool);
    }
  }

  /// Gives the tool to use from there.
  std::optional<cleaning::Tool> go_to(cleaning::ComponentId id, const cleaning::Area& area) {
    const std::optional<Standpoint> best =
        best_standpoint(tracker_.exercise(), tracker_.scene(), id, area, eyes_);
    if (!best) return std::nullopt;
    time_s_ += 1 + glm::distance(eye_, best->eye) / kStrollMps;
    eye_ = best->eye;
    return best->tool;
  }

  void stroke(const cleaning::Surface& surface, const cleaning::Area& area, cleaning::Tool tool) {
    const double moving_s = std::max<double>(area.length_m() / habits_.speed_mps, kSettlingS);
    const int poses = static_cast<int>(std::ceil((moving_s + 2 * kSettlingS) * habits_.poses_per_s));
    for (int i = 0; i <= poses; ++i) {
      const double share = std::clamp((i / habits_.poses_per_s - kSettlingS) / moving_s, 0.0, 1.0);
      const Vec3 aim =
          glm::normalize(surface.frame.point(area.point_along(static_cast<float>(share))) - eye_);
      const Vec3 shaky = glm::normalize(aim + glm::radians(habits_.tremor_deg) * tremor_.at(time_s_));
      hold(tool, tracker_.scene().held_out({eye_, shaky}));
    }
    hold(cleaning::Tool::None, {});
  }

  void hold(cleaning::Tool tool, const cleaning::Ray& ray) {
    tracker_.feed(shown_.strokes.emplace_back(cleaning::as_written({time_s_, tool, ray})));
    time_s_ += 1 / habits_.poses_per_s;
  }

  cleaning::Tracker tracker_;
  CleanerHabits habits_;
  Tremor tremor_;
  std::vector<Vec3> eyes_;
  Vec3 eye_;
  double time_s_ = 0;
  Demonstration shown_;
};

}  // namespace

Demonstration clean_carefully(const std::shared_ptr<const cleaning::Exercise>& exercise,
                              const CleanerHabits& habits) {
  return CarefulCleaner(exercise, habits).clean();
}

}  // namespace wardsim
