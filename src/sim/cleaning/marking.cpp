#include "sim/cleaning/marking.h"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

namespace wardsim::cleaning {
namespace {

constexpr double kCostOfABreak = 0.25;

struct Measured {
  double score = 0;
  std::string finding;
};

bool was_worked(const ComponentProgress& progress) {
  return std::ranges::any_of(progress.areas,
                             [](const AreaProgress& area) { return area.actual_sequence != 0; });
}

/// The mean of marks from 0 to 1, and how many of them were full.
Measured mean_of(const std::vector<double>& marks, std::string_view what) {
  double sum = 0;
  for (const double one : marks) sum += one;
  return {sum / marks.size(), fmt::format("{} of {} {}", std::ranges::count(marks, 1.0), marks.size(), what)};
}

Measured over_components(const Tracker& tracker, std::string_view what,
                         const std::function<double(ComponentId)>& mark_of) {
  std::vector<double> marks;
  for (const ComponentId id : tracker.exercise().components.ids())
    marks.push_back(std::min(mark_of(id), 1.0));
  return mean_of(marks, fmt::format("surfaces {}", what));
}

Measured over_areas(const Tracker& tracker, std::string_view what, double (*mark_of)(const AreaProgress&)) {
  std::vector<double> marks;
  for (const ComponentId id : tracker.exercise().components.ids())
    std::ranges::transform(tracker.progress(id).areas, std::back_inserter(marks), mark_of);
  return mean_of(marks, fmt::format("areas {}", what));
}

Measured technique(const Tracker& tracker, std::string_view what, Spread ComponentProgress::* measure) {
  return over_components(tracker, what, [&](ComponentId id) {
    const Spread& spread = tracker.progress(id).*measure;
    if (!was_worked(tracker.progress(id))) return 0.0;
    return spread.total > 0 ? spread.within / spread.total / kNearlyAll : 1;
  });
}

/// The longest run that kept to the order, so that one component out of place does not cost all that follow.
Measured order_kept(const Tracker& tracker) {
  std::vector<int> least_last_turns;
  for (const ComponentId id : tracker.exercise().components.ids()) {
    const ComponentProgress& progress = tracker.progress(id);
    if (!was_worked(progress) || progress.was_returned_to) continue;
    const auto place = std::ranges::lower_bound(least_last_turns, progress.turn);
    if (place == least_last_turns.end())
      least_last_turns.push_back(progress.turn);
    else
      *place = progress.turn;
  }
  std::vector<double> marks(least_last_turns.size(), 1);
  marks.resize(tracker.exercise().components.size(), 0);
  return mean_of(marks, "surfaces kept to the order");
}

Measured electronics_kept_dry(const Tracker& tracker) {
  std::vector<double> marks;
  for (const ComponentId id : tracker.exercise().components.ids()) {
    const ComponentProgress& progress = tracker.progress(id);
    if (tracker.exercise().components[id].electronic || progress.was_sprayed)
      marks.push_back(was_worked(progress) && !progress.was_sprayed ? 1 : 0);
  }
  if (!marks.empty()) return mean_of(marks, "electronic surfaces wiped and never sprayed");
  return {tracker.events().empty() ? 0.0 : 1.0, "there are no electronics to wipe"};
}

Measured measured(const Tracker& tracker, Criterion criterion) {
  const float contact_s = tracker.exercise().rules.disinfectant.contact_s;
  switch (criterion) {
    case Criterion::Areas:
      return over_areas(tracker, "cleaned from start to end",
                        [](const AreaProgress& area) { return area.is_processed ? 1.0 : 0.0; });
    case Criterion::Coverage:
      return over_components(tracker, "wetted all over",
                             [&](ComponentId id) { return tracker.film(id).coverage() / kNearlyAll; });
    case Criterion::Contact:
      return over_components(tracker, fmt::format("stayed wet for {:g} s", contact_s),
                             [&](ComponentId id) { return tracker.film(id).contact_share(contact_s); });
    case Criterion::Order:
      return order_kept(tracker);
    case Criterion::AreaOrder:
      return over_areas(tracker, "begun in their turn",
                        [](const AreaProgress& area) { return area.actual_sequence > 0 ? 1.0 : 0.0; });
    case Criterion::Strokes:
      return over_areas(tracker, "done with no deviation or pause", [](const AreaProgress& area) {
        return area.is_processed ? std::max(1 - kCostOfABreak * (area.deviations + area.pauses), 0.0) : 0.0;
      });
    case Criterion::Length:
      return technique(tracker, "cleaned from a good distance", &ComponentProgress::length_m);
    case Criterion::Angle:
      return technique(tracker, "cleaned from a good angle", &ComponentProgress::angle_deg);
    case Criterion::Speed:
      return technique(tracker, "cleaned at a good speed", &ComponentProgress::speed_mps);
    case Criterion::Electronics:
      break;
  }
  return electronics_kept_dry(tracker);
}

}  // namespace

Marks mark(const Tracker& tracker) {
  const Exercise& exercise = tracker.exercise();
  Marks marks;
  double whole = 0;
  for (const Weight& weight : exercise.evaluation.weights) {
    Measured result = measured(tracker, weight.criterion);
    marks.score += weight.share * result.score;
    whole += weight.share;
    marks.criteria.push_back({weight, result.score, std::move(result.finding)});
  }
  // The weights sum to 1 but for rounding, which must not keep anyone from full marks.
  marks.score /= whole;
  marks.passed = marks.score >= exercise.pass_mark - 1e-9 &&
                 std::ranges::count(tracker.events(), EventKind::ElectronicsSprayed, &Event::kind) == 0;
  return marks;
}

}  // namespace wardsim::cleaning
