#include "training/cleaning/careful_cleaner.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/random.h"
#include "model/cleaning/strokes_file.h"
#include "sim/cleaning/tracker.h"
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
    for (const cleaning::Area& area : component.areas) {
      const std::optional<Standpoint> standpoint =
          best_standpoint(exercise, tracker_.scene(), id, area, eyes_);
      if (!standpoint) {
        shown_.out_of_reach.push_back(
            {exercise.file.string(), 0,
             fmt::format(
                 "{}, {}: nowhere that a trainee can stand has all of it in reach and at a good angle",
                 exercise.label_of(id), area.name)});
        continue;
      }
      time_s_ += 1 + glm::distance(eye_, standpoint->eye) / kStrollMps;
      eye_ = standpoint->eye;
      const double first_s = time_s_;
      stroke(component.surface, area, standpoint->tool);
      while (!will_last(id, area) && time_s_ - first_s < exercise.rules.disinfectant.contact_s)
        stroke(component.surface, area, standpoint->tool);
    }
  }

  bool will_last(cleaning::ComponentId id, const cleaning::Area& area) const {
    const auto index = static_cast<std::size_t>(&area - tracker_.exercise().components[id].areas.data());
    return std::ranges::all_of(tracker_.film(id).gel(), [&](const cleaning::GelDot& dot) {
      return dot.area != index || dot.contact_s >= tracker_.exercise().rules.disinfectant.contact_s;
    });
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
