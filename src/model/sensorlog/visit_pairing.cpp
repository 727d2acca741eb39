#include "model/sensorlog/visit_pairing.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>
#include <tuple>

#include <fmt/core.h>

#include "base/csv.h"

namespace wardsim {
namespace {

/// Two readings this close together are one. A hair over, for rounding.
constexpr double kFlickerS = 3 + 1e-6;
/// Left between a supplied time and the worker's next room, to walk there.
constexpr double kWalkAllowanceS = 20;
/// The stay that a repair assumes when the log has no whole visit to go by.
constexpr double kFallbackStayS = 60;
/// How many events later an exit may come and still belong to a room that the worker has left.
constexpr std::size_t kLateExitEvents = 4;

void report_disorder(std::span<const DoorEvent> events, RepairList& repairs) {
  std::vector<int> falling_lines;
  bool ever_rises = false;
  const DoorEvent* previous = &events.front();
  for (const DoorEvent& event : events) {
    if (event.line == previous->line) continue;
    if (event.time_s < previous->time_s) falling_lines.push_back(event.line);
    ever_rises = ever_rises || event.time_s > previous->time_s;
    previous = &event;
  }
  if (!ever_rises && falling_lines.size() > 1)
    repairs.add(RepairKind::OutOfOrder, falling_lines.front(), "the whole log runs newest first; sorted");
  else
    for (const int line : falling_lines) repairs.add(RepairKind::OutOfOrder, line, "out of order; sorted");
}

void drop_exact_copies(std::vector<DoorEvent>& events, RepairList& repairs) {
  const auto key = [](const DoorEvent& e) { return std::tuple(e.worker, e.time_s, e.room, e.crossing); };
  std::ranges::sort(events, {}, [&](const DoorEvent& e) { return std::pair(key(e), e.line); });
  std::size_t kept = 1;
  for (const DoorEvent& event : std::span(events).subspan(1)) {
    if (key(event) == key(events[kept - 1]))
      repairs.add(RepairKind::Duplicate, event.line,
                  fmt::format("repeats line {}; dropped", events[kept - 1].line));
    else
      events[kept++] = event;
  }
  events.resize(kept);
}

bool is_whole_visit(const DoorEvent& enter, const DoorEvent& exit) {
  return enter.worker == exit.worker && enter.room == exit.room && enter.crossing == DoorMove::Enter &&
         exit.crossing == DoorMove::Exit;
}

double median_stay_s(std::span<const DoorEvent> events) {
  std::vector<double> stays;
  for (std::size_t i = 1; i < events.size(); ++i)
    if (is_whole_visit(events[i - 1], events[i]) && events[i].time_s > events[i - 1].time_s)
      stays.push_back(events[i].time_s - events[i - 1].time_s);
  if (stays.empty()) return kFallbackStayS;
  const auto middle = stays.begin() + (std::ssize(stays) - 1) / 2;
  std::ranges::nth_element(stays, middle);
  return *middle;
}

/// The longest stay that fits in `gap_s` and leaves time for the walk.
double stay_within_s(double gap_s) { return std::floor(std::max(gap_s - kWalkAllowanceS, gap_s / 2)); }

/// Follows one worker through the log.
class VisitPairer {
 public:
  VisitPairer(const SensorLog& log, RepairList& repairs, std::vector<Visit>& visits, double usual_stay_s,
              double opening_s)
      : log_(&log),
        repairs_(&repairs),
        visits_(&visits),
        usual_stay_s_(usual_stay_s),
        free_from_s_(opening_s) {}

  void follow(std::span<DoorEvent> events) {
    for (std::size_t i = 0; i < events.size(); ++i) {
      if (i == 0 || events[i].time_s != events[i - 1].time_s) order_instant(events.subspan(i));
      const std::span<const DoorEvent> later = events.subspan(i + 1);
      if (events[i].crossing == DoorMove::Enter)
        enter(events[i], later);
      else
        exit(events[i], later);
    }
    if (inside_) supply_exit(std::numeric_limits<double>::infinity());
  }

 private:
  /// Of events at one instant: leave the present room, pass through others, and enter the next one last.
  void order_instant(std::span<DoorEvent> events) const {
    std::size_t count = 1;
    while (count < events.size() && events[count].time_s == events[0].time_s) ++count;
    if (count == 1) return;
    std::vector<std::pair<int, DoorEvent>> ranked;
    for (std::size_t i = 0; i < count; ++i) {
      const bool passes = (i > 0 && events[i - 1].room == events[i].room) ||
                          (i + 1 < count && events[i + 1].room == events[i].room);
      const bool present = is_inside(events[i].room);
      const bool leaves = events[i].crossing == DoorMove::Exit;
      ranked.emplace_back(passes && !present ? 2 : (leaves ? 1 : 4) - (present ? 1 : 0), events[i]);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, DoorEvent>::first);
    for (std::size_t i = 0; i < count; ++i) events[i] = ranked[i].second;
  }

  bool is_inside(LoggedRoomId room) const { return inside_ != nullptr && inside_->room == room; }

  /// Reports `event` if it only repeats `first`.
  bool echoes(const DoorEvent& event, const DoorEvent* first) {
    if (!first || first->room != event.room || event.time_s - first->time_s > kFlickerS) return false;
    repairs_->add(RepairKind::Duplicate, event.line,
                  fmt::format("repeats line {} within 3 s; dropped", first->line));
    return true;
  }

  void enter(const DoorEvent& event, std::span<const DoorEvent> later) {
    if (echoes(event, inside_)) return;
    const DoorEvent* late = is_inside(event.room) ? nullptr : coming_exit(later);
    if (late)
      move_exit_before(event, *late);
    else if (inside_)
      supply_exit(event.time_s);
    inside_ = &event;
  }

  void exit(const DoorEvent& event, std::span<const DoorEvent> later) {
    if (std::erase(late_exits_, event.line) > 0) return;
    if (is_inside(event.room)) {
      add({event.worker, event.room, inside_->time_s, event.time_s}, inside_->line);
    } else if (echoes(event, left_)) {
      return;
    } else if (coming_exit(later)) {
      repairs_->add(
          RepairKind::TwoRooms, event.line,
          fmt::format("{} leaves {} while in {}; dropped", worker(event), room(event), room(*inside_)));
      return;
    } else {
      if (inside_) supply_exit(std::midpoint(inside_->time_s, event.time_s));
      supply_enter(event);
    }
    inside_ = nullptr;
    left_ = &event;
  }

  /// The exit from the present room, if that is its next event.
  const DoorEvent* coming_exit(std::span<const DoorEvent> later) const {
    if (!inside_) return nullptr;
    later = later.first(std::min(later.size(), kLateExitEvents));
    const auto next = std::ranges::find(later, inside_->room, &DoorEvent::room);
    return next != later.end() && next->crossing == DoorMove::Exit ? &*next : nullptr;
  }

  void move_exit_before(const DoorEvent& entry, const DoorEvent& late) {
    late_exits_.push_back(late.line);
    const double exit_s = inside_->time_s + stay_within_s(entry.time_s - inside_->time_s);
    repairs_->add(RepairKind::TwoRooms, entry.line,
                  fmt::format("{} enters {} while still in {}; the EXIT of line {} is moved to {} s",
                              worker(entry), room(entry), room(*inside_), late.line, csv_number(exit_s)));
    add({inside_->worker, inside_->room, inside_->time_s, exit_s, true, false}, inside_->line);
  }

  void supply_exit(double next_s) {
    const double exit_s = inside_->time_s + std::min(usual_stay_s_, stay_within_s(next_s - inside_->time_s));
    repairs_->add(RepairKind::MissingExit, inside_->line,
                  fmt::format("{} enters {} with no EXIT; one is added at {} s", worker(*inside_),
                              room(*inside_), csv_number(exit_s)));
    add({inside_->worker, inside_->room, inside_->time_s, exit_s, true, false}, inside_->line);
  }

  void supply_enter(const DoorEvent& exit) {
    const double enter_s = std::max(
        exit.time_s - std::min(usual_stay_s_, stay_within_s(exit.time_s - free_from_s_)), free_from_s_);
    repairs_->add(RepairKind::MissingEnter, exit.line,
                  fmt::format("{} leaves {} with no ENTER; one is added at {} s", worker(exit), room(exit),
                              csv_number(enter_s)));
    add({exit.worker, exit.room, enter_s, exit.time_s, false, true}, exit.line);
  }

  void add(const Visit& visit, int line) {
    free_from_s_ = visit.exit_s;
    Visit* last = visits_->empty() ? nullptr : &visits_->back();
    if (!last || last->worker != visit.worker || last->room != visit.room ||
        visit.enter_s - last->exit_s > kFlickerS) {
      visits_->push_back(visit);
      return;
    }
    repairs_->add(RepairKind::Flicker, line,
                  fmt::format("{} is back in {} after {} s; joined to the visit before",
                              log_->workers[visit.worker].name, log_->rooms[visit.room].name,
                              csv_number(visit.enter_s - last->exit_s)));
    last->exit_s = visit.exit_s;
    last->exit_logged = visit.exit_logged;
  }

  const std::string& worker(const DoorEvent& event) const { return log_->workers[event.worker].name; }
  const std::string& room(const DoorEvent& event) const { return log_->rooms[event.room].name; }

  const SensorLog* log_;
  RepairList* repairs_;
  std::vector<Visit>* visits_;
  double usual_stay_s_;
  double free_from_s_;
  const DoorEvent* inside_ = nullptr;  ///< The entry to the room that the worker is in.
  const DoorEvent* left_ = nullptr;    ///< The latest exit.
  std::vector<int> late_exits_;        ///< The lines of exits that were moved earlier.
};

}  // namespace

std::vector<Visit> pair_visits(std::vector<DoorEvent> events, const SensorLog& log, RepairList& repairs) {
  report_disorder(events, repairs);
  drop_exact_copies(events, repairs);
  const double usual_stay_s = median_stay_s(events);
  const double opening_s = std::min(std::ranges::min(events, {}, &DoorEvent::time_s).time_s, 0.0);

  std::vector<Visit> visits;
  for (auto first = events.begin(); first != events.end();) {
    const auto end = std::ranges::upper_bound(first, events.end(), first->worker, {}, &DoorEvent::worker);
    VisitPairer(log, repairs, visits, usual_stay_s, opening_s).follow({first, end});
    first = end;
  }
  return visits;
}

}  // namespace wardsim
