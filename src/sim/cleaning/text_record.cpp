#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "base/text.h"
#include "sim/cleaning/marking.h"

namespace wardsim::cleaning {
namespace {

constexpr std::array<std::string_view, 3> kCleannessWords{"not cleaned", "partly cleaned",
                                                          "thoroughly cleaned"};
constexpr std::array<std::string_view, kEventKindNames.size()> kEventWords{
    "begun",
    "WRONG ORDER: begun before its turn",
    "WRONG ORDER: gone back to after the next was begun",
    "thoroughly cleaned",
    "wet enough for the contact time",
    "SPRAYED, though it is electronic",
    "begun",
    "WRONG ORDER: begun before its turn",
    "DEVIATED",
    "PAUSED",
    "done"};

/// Only what is whole shows as 100%.
std::string percent_text(double share) {
  return fmt::format("{:.0f}%", std::min(std::round(100 * share), share < 1 ? 99.0 : 100.0));
}

/// Down to a tenth, so that a near miss never reads as the pass mark.
std::string tenths_text(double share) { return fmt::format("{:g}%", std::floor(1000 * share + 1e-6) / 10); }

std::string order_text(int sequence) {
  return sequence == kWrongOrder ? "WRONG order" : sequence == 0 ? "never begun" : "in order";
}

std::string times_text(std::string_view verb, int count) {
  if (count == 0) return "";
  return count == 1 ? fmt::format(", {} once", verb) : fmt::format(", {} {} times", verb, count);
}

std::string spread_text(std::string_view name, const Spread& spread, int decimals, std::string_view unit) {
  if (!spread.is_measured) return "";
  return fmt::format("    {} {:.{}f} to {:.{}f} {}{}\n", name, spread.least, decimals, spread.greatest,
                     decimals, unit,
                     spread.within < spread.total
                         ? fmt::format(", {} within limits", percent_text(spread.within / spread.total))
                         : "");
}

std::string area_text(const Area& area, const AreaProgress& progress) {
  const std::string state = progress.is_processed ? "done, "
                            : progress.actual_sequence == 0
                                ? "MISSED, "
                                : fmt::format("NOT FINISHED at {}, ", percent_text(progress.share));
  return fmt::format("    {} ({}): {}{}{}{}\n", one_line(area.name),
                     kAreaKindNames.at(static_cast<std::size_t>(area.kind)), state,
                     order_text(progress.actual_sequence), times_text("deviated", progress.deviations),
                     times_text("paused", progress.pauses));
}

std::string component_text(const Tracker& tracker, ComponentId id) {
  const Exercise& exercise = tracker.exercise();
  const ComponentProgress& progress = tracker.progress(id);
  std::string text = fmt::format("{:2}. {}: {}, {}{}\n", id.index() + 1, one_line(exercise.label_of(id)),
                                 kCleannessWords.at(static_cast<std::size_t>(progress.state())),
                                 order_text(progress.actual_sequence),
                                 progress.was_sprayed ? ", SPRAYED though electronic" : "");
  if (progress.state() == Cleanness::Untouched) return text;
  for (std::size_t i = 0; i < progress.areas.size(); ++i)
    text += area_text(exercise.components[id].areas[i], progress.areas[i]);
  text +=
      fmt::format("    contact time {}; {} of the marker removed; {} of the surface wetted\n",
                  tracker.has_contact(id) ? "met" : "NOT MET", percent_text(tracker.film(id).gel_removed()),
                  percent_text(tracker.film(id).coverage()));
  return text + spread_text("spray length", progress.length_m, 2, "m") +
         spread_text("angle", progress.angle_deg, 0, "degrees") +
         spread_text("speed", progress.speed_mps, 2, "m/s");
}

std::string event_text(const Exercise& exercise, const Event& event) {
  const std::string area =
      event.area ? fmt::format(", {}", exercise.components[event.component].areas[*event.area].name) : "";
  return fmt::format("{:7.1f} s  {}: {}\n", event.time_s, one_line(exercise.label_of(event.component) + area),
                     kEventWords.at(static_cast<std::size_t>(event.kind)));
}

std::string marks_text(const Exercise& exercise, const Marks& marks) {
  const bool was_barred = !marks.passed && marks.score >= exercise.pass_mark;
  std::string text = fmt::format(
      "{}\nScore {}: {} (the pass mark is {}{})\n\n{:<20} {:>6} {:>6}\n", one_line(exercise.title),
      tenths_text(marks.score), marks.passed ? "passed" : "not passed", tenths_text(exercise.pass_mark),
      was_barred ? ", with no electronics sprayed" : "", "Criterion", "Weight", "Score");
  for (const Mark& one : marks.criteria)
    text += fmt::format("{:<20} {:>5.1f}% {:>6}  {}\n", title_of(one.weight.criterion),
                        100 * one.weight.share, percent_text(one.score), one.finding);
  return text;
}

}  // namespace

std::string work_record(const Tracker& tracker) {
  const Exercise& exercise = tracker.exercise();
  std::string text = "Components, in the order due\n";
  for (const ComponentId id : exercise.components.ids()) text += component_text(tracker, id);
  if (!tracker.events().empty()) text += "\nWhat happened\n";
  for (const Event& event : tracker.events())
    if (event.kind != EventKind::AreaBegun) text += event_text(exercise, event);
  return text;
}

std::string text_record(const Tracker& tracker) {
  return marks_text(tracker.exercise(), mark(tracker)) + "\n" + work_record(tracker);
}

}  // namespace wardsim::cleaning
