#include "view/cleaning/coaching.h"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

namespace wardsim {
namespace {

using cleaning::EventKind;

constexpr double kNewsLastsS = 5;

/// Empty if it is no fault.
std::string_view fault_line(EventKind kind) {
  switch (kind) {
    case EventKind::ComponentEarly:
      return "early";
    case EventKind::ComponentReturned:
      return "returned";
    case EventKind::ElectronicsSprayed:
      return "sprayed";
    case EventKind::AreaOutOfOrder:
      return "area_order";
    case EventKind::AreaDeviated:
      return "deviated";
    case EventKind::AreaPaused:
      return "paused";
    default:
      return "";
  }
}

/// What is wrong with the stroke that is being made.
std::string_view technique_line(const Chore& chore) {
  const std::optional<cleaning::Hit>& hit = chore.tracker().hit();
  if (!hit || !hit->component) return "";
  const cleaning::ToolRules& rules = chore.tracker().exercise().rules.of(chore.tool());
  if (chore.tracker().speed_mps() > rules.speed_mps.greatest) return "fast";
  if (!rules.angle_deg.holds(hit->angle_deg)) return "slant";
  return chore.tool() == cleaning::Tool::Spray && !rules.length_m.holds(hit->length_m) ? "length" : "";
}

}  // namespace

bool is_cleaning_fault(EventKind kind) { return !fault_line(kind).empty(); }

std::optional<std::size_t> area_due(const cleaning::Tracker& tracker, cleaning::ComponentId id) {
  const std::vector<cleaning::AreaProgress>& areas = tracker.progress(id).areas;
  const auto due = std::ranges::find(areas, false, &cleaning::AreaProgress::is_processed);
  return due == areas.end() ? std::nullopt : std::optional<std::size_t>(due - areas.begin());
}

std::optional<Prompt> cleaning_news(const ScreenText& text, const Chore& chore) {
  if (const std::string_view line = technique_line(chore); !line.empty())
    return Prompt{"", text.of("cleaning.news", line)};
  for (const cleaning::Event& event : chore.tracker().events() | std::views::reverse) {
    if (chore.time_s() - event.time_s > kNewsLastsS) break;
    // A stroke that has been begun again is old news.
    if (event.area && !is_cleaning_fault(event.kind) &&
        chore.tracker().progress(event.component).actual_sequence > 0 &&
        !chore.tracker().progress(event.component).was_sprayed)
      break;
    if (is_cleaning_fault(event.kind))
      return Prompt{"", text.of("cleaning.news", fault_line(event.kind),
                                {{"name", chore.tracker().exercise().label_of(event.component)},
                                 {"number", std::to_string(event.area.value_or(0) + 1)}})};
  }
  return std::nullopt;
}

Prompt cleaning_advice(const ScreenText& text, const Chore& chore) {
  const cleaning::Tracker& tracker = chore.tracker();
  const std::optional<cleaning::ComponentId> due = tracker.due();
  if (!due) return {"", text("cleaning.advice.finish")};
  const cleaning::Component& component = tracker.exercise().components[*due];
  const std::optional<std::size_t> area = area_due(tracker, *due);
  const auto advice = [&](std::string_view keys, std::string_view line) {
    return Prompt{
        keys.empty() ? "" : text.of("key", keys),
        text.of("cleaning.advice", line,
                {{"name", tracker.exercise().label_of(*due)},
                 {"number", std::to_string(area.value_or(0) + 1)},
                 {"seconds", fmt::format("{:.0f}", tracker.exercise().rules.disinfectant.contact_s)}})};
  };
  if (!chore.cleaner().can_work_on(*due)) return advice("follow", tracker.current() ? "next" : "first");
  if (component.electronic && chore.tool() == cleaning::Tool::Spray) return advice("moment-2", "electronic");
  if (!area) return advice("", "wetter");
  if (tracker.progress(*due).areas[*area].is_tracked) return advice("", "onward");
  return advice("", component.areas[*area].kind == cleaning::AreaKind::Point ? "point" : "stroke");
}

}  // namespace wardsim
