#include "sim/cleaning/tracker.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <tuple>

#include <glm/common.hpp>

#include "sim/cleaning/follower.h"
#include "sim/cleaning/ledger.h"
#include "sim/cleaning/speedometer.h"

namespace wardsim::cleaning {
namespace {

// The path between two poses is judged in steps no longer than these.
constexpr float kStepM = 0.003f;
constexpr double kStepS = 1.0 / 60;

ToolPose pose_between(const ToolPose& from, const ToolPose& to, double share) {
  const Vec3 direction = glm::mix(from.ray.direction, to.ray.direction, static_cast<float>(share));
  return {std::lerp(from.time_s, to.time_s, share),
          to.tool,
          {glm::mix(from.ray.from, to.ray.from, static_cast<float>(share)),
           glm::length(direction) > 1e-6f ? glm::normalize(direction) : to.ray.direction}};
}

/// The component that answers for a spray on a casing: an electronic one of the same piece if there is one.
ComponentId answerable_for(const Hit& hit, const Exercise& exercise) {
  return hit.component
             ? *hit.component
             : std::ranges::min(exercise.components.ids(), {}, [&](ComponentId id) {
                 const PlacedComponent& component = exercise.components[id];
                 return std::tuple(component.piece != hit.piece, !component.electronic,
                                   glm::distance(component.surface.point_at(Vec2(0.5f)), hit.point));
               });
}

}  // namespace

/// What the tool has done since it came to a component from another.
struct Stay {
  ComponentId component;
  Tool tool = Tool::None;
  float path_m = 0;
  float dwell_s = 0;
};

struct FollowedArea {
  std::size_t index = 0;
  Follower follower;
};

class Tracker::Work {
 public:
  explicit Work(std::shared_ptr<const Exercise> given)
      : exercise(std::move(given)), scene(*exercise), ledger(*exercise) {
    for (const Component& component : exercise->components) films.add(Film(component));
  }

  void feed(const ToolPose& pose) {
    assert(!last_ || pose.time_s >= last_->time_s);
    if (last_ && last_->tool == pose.tool && pose.tool != Tool::None) {
      sweep(*last_, pose);
    } else {
      leave(EventKind::AreaPaused);
      step(pose, 0);
    }
    last_ = pose;
  }

  bool has_contact(ComponentId id) const {
    return films[id].contact_share(exercise->rules.disinfectant.contact_s) >= 1;
  }

  std::shared_ptr<const Exercise> exercise;
  Scene scene;
  Ledger ledger;
  Table<ComponentId, Film> films;
  Speedometer speedometer;
  std::optional<Hit> hit;

 private:
  void sweep(const ToolPose& from, const ToolPose& to) {
    const double span_s = to.time_s - from.time_s;
    const double span_m = sweep_m(from.ray, to.ray, exercise->rules.of(to.tool).reach_m);
    const int steps = static_cast<int>(std::ceil(std::max({span_m / kStepM, span_s / kStepS, 1.0})));
    for (int i = 1; i <= steps; ++i)
      step(pose_between(from, to, static_cast<double>(i) / steps), static_cast<float>(span_s / steps));
  }

  /// The paper's figure 4.
  void step(const ToolPose& pose, float dwell_s) {
    ledger.set_time(pose.time_s);
    const std::optional<Hit> met =
        pose.tool == Tool::None ? std::nullopt : scene.cast(pose.ray, exercise->rules.of(pose.tool).reach_m);
    const bool goes_on = met && hit && met->component == hit->component;
    if (!goes_on) leave(EventKind::AreaDeviated);
    const float path_m = goes_on ? glm::distance(hit->point, met->point) : 0;
    hit = met;
    if (hit && hit->electronic && pose.tool == Tool::Spray)
      ledger.spray_electronics(answerable_for(*hit, *exercise));
    if (!hit || !hit->component) return;

    stay_on(*hit->component, pose.tool, path_m, dwell_s);
    track_areas();
    wet(dwell_s);
    measure(dwell_s);
  }

  /// The tool is off the component that it was on, if it was on one.
  void leave(EventKind fault) {
    if (followed_) break_off(fault);
    add_speed(speedometer.lift());
    hit.reset();
  }

  void break_off(EventKind fault) {
    ledger.break_area(stay_.component, followed_->index,
                      followed_->follower.is_under_way() ? std::optional(fault) : std::nullopt);
    followed_.reset();
  }

  void stay_on(ComponentId id, Tool tool, float path_m, float dwell_s) {
    if (stay_.component != id) stay_ = {id};
    stay_.tool = tool;
    stay_.path_m += path_m;
    stay_.dwell_s += dwell_s;
    if (stay_.path_m >= exercise->rules.graze_m || stay_.dwell_s >= exercise->rules.graze_s)
      ledger.work_on(id);
  }

  void track_areas() {
    const ComponentId id = stay_.component;
    const Component& component = exercise->components[id];
    const Vec3 point = component.surface.frame.local_point(hit->point);
    if (followed_) follow(point);
    for (std::size_t i = 0; i < component.areas.size(); ++i) {
      const Area& area = component.areas[i];
      const bool is_point = area.kind == AreaKind::Point;
      if (ledger[id].areas[i].is_processed || (followed_ && !is_point) || !is_at_start(area, point)) continue;
      ledger.begin_area(id, i);
      if (is_point)
        ledger.finish_area(id, i);
      else
        followed_ = {i, Follower(area, ledger.time_s())};
    }
  }

  void follow(Vec3 point) {
    const Follower::Outcome outcome =
        followed_->follower.follow(point, ledger.time_s(), exercise->rules.pause_s);
    ledger[stay_.component].areas[followed_->index].share = followed_->follower.share();
    if (outcome == Follower::Outcome::Done) {
      ledger.finish_area(stay_.component, followed_->index);
      followed_.reset();
    } else if (outcome != Follower::Outcome::Following) {
      break_off(outcome == Follower::Outcome::Paused ? EventKind::AreaPaused : EventKind::AreaDeviated);
    }
  }

  void wet(float dwell_s) {
    const ComponentId id = stay_.component;
    const bool had_contact = has_contact(id);
    films[id].wet(hit->point, exercise->rules.of(stay_.tool).radius_m, ledger.time_s(), dwell_s,
                  exercise->rules.disinfectant);
    if (!had_contact && has_contact(id)) ledger.note(EventKind::ContactReached, id);
  }

  void measure(float dwell_s) {
    add_speed(speedometer.move_to(hit->point, ledger.time_s()));
    ComponentProgress& progress = ledger[stay_.component];
    if (progress.turn == 0) return;
    const ToolRules& rules = exercise->rules.of(stay_.tool);
    if (stay_.tool == Tool::Spray) progress.length_m.add(hit->length_m, dwell_s, rules.length_m);
    progress.angle_deg.add(hit->angle_deg, dwell_s, rules.angle_deg);
  }

  /// By path and not by time, of which a hasty stroke takes little.
  void add_speed(const std::optional<Speedometer::Reading>& reading) {
    ComponentProgress& progress = ledger[stay_.component];
    if (reading && progress.turn > 0)
      progress.speed_mps.add(reading->speed_mps, reading->path_m, exercise->rules.of(stay_.tool).speed_mps);
  }

  std::optional<ToolPose> last_;
  Stay stay_;
  std::optional<FollowedArea> followed_;
};

Tracker::Tracker(std::shared_ptr<const Exercise> exercise)
    : work_(std::make_unique<Work>(std::move(exercise))) {}
Tracker::Tracker(Tracker&& other) noexcept = default;
Tracker& Tracker::operator=(Tracker&& other) noexcept = default;
Tracker::~Tracker() = default;

void Tracker::feed(const ToolPose& pose) { work_->feed(pose); }

const Exercise& Tracker::exercise() const { return *work_->exercise; }
const Scene& Tracker::scene() const { return work_->scene; }
double Tracker::time_s() const { return work_->ledger.time_s(); }
const ComponentProgress& Tracker::progress(ComponentId id) const { return work_->ledger[id]; }
const Film& Tracker::film(ComponentId id) const { return work_->films[id]; }
bool Tracker::has_contact(ComponentId id) const { return work_->has_contact(id); }
const std::vector<Event>& Tracker::events() const { return work_->ledger.events(); }
const std::optional<Hit>& Tracker::hit() const { return work_->hit; }
float Tracker::speed_mps() const { return work_->speedometer.speed_mps(); }
std::optional<ComponentId> Tracker::current() const { return work_->ledger.current(); }

std::optional<ComponentId> Tracker::due() const {
  const auto is_unfinished = [&](ComponentId id) { return !progress(id).is_processed || !has_contact(id); };
  if (current() && is_unfinished(*current())) return current();
  // Those that were begun too early have their turn in the order like the rest.
  const std::vector<ComponentId> ids = exercise().components.ids();
  auto found = std::find_if(ids.begin() + (current() ? current()->index() : 0), ids.end(), is_unfinished);
  if (found == ids.end()) found = std::ranges::find_if(ids, is_unfinished);
  return found == ids.end() ? std::nullopt : std::optional(*found);
}

}  // namespace wardsim::cleaning
