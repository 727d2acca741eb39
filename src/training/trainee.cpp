#include "training/trainee.h"

#include <algorithm>
#include <limits>

namespace wardsim {
namespace {

constexpr float kTraineeWalkMps = 1.7f;
constexpr float kTraineeHurryMps = 3;
constexpr float kSteepestPitchRad = 1.2f;

/// Brisk while there is far to go.
float pace_over(float distance_m) { return std::clamp(0.6f * distance_m + 0.5f, 0.8f, kTraineeHurryMps); }

/// A trainee who stands where a worker has to be is eased aside, as on a real ward.
Vec2 make_way_mps(const Obstacles& obstacles, Vec2 position, std::span<const Walking> people) {
  constexpr int kWays = 12;
  const auto hindered = std::ranges::find_if(people, [&](const Walking& person) {
    if (!person.heading_for) return false;
    const float gap_m = glm::distance(person.placement.position, position);
    const bool on_goal = glm::distance(person.heading_for->position, position) < 2 * kBodyRadiusM + 0.1f;
    return on_goal ? gap_m < 2.5f : gap_m < 0.9f && person.state == WalkState::Waiting;
  });
  if (hindered == people.end()) return Vec2(0);

  const Segment needed{hindered->placement.position, hindered->heading_for->position};
  Vec2 best(0);
  float most_room_m = 0;
  for (int i = 0; i < kWays; ++i) {
    const Vec2 way = direction_of(2 * kPi * i / kWays);
    const float room_m = distance_to(needed, obstacles.slide(position, way * 0.7f));
    if (room_m <= most_room_m) continue;
    best = way;
    most_room_m = room_m;
  }
  return best * 0.7f;
}

}  // namespace

void Trainee::start_near(const Placement& subject, std::span<const Walking> people) {
  if (const std::optional<Vec2> place = vantages_.choose(subject, subject.position, std::nullopt, people))
    placement_ = {*place, heading_of(subject.position - *place)};
}

void Trainee::step(const Controls& controls, World& world) {
  placement_.heading_rad = wrap_angle(placement_.heading_rad + controls.turn_rad);
  pitch_rad_ = std::clamp(pitch_rad_ + controls.tilt_rad, -kSteepestPitchRad, kSteepestPitchRad);
  const bool looks_round = controls.turn_rad != 0 || controls.tilt_rad != 0;
  ticks_of_free_look_ = looks_round ? kTicksPerSecond : std::max(ticks_of_free_look_ - 1, 0);

  const std::vector<Walking> people = world.walking();
  const auto worker =
      std::ranges::find_if(people, [&](const Walking& person) { return person.agent == followed_; });
  if (worker == people.end() || controls.walk != Vec2(0)) followed_.reset();
  if (controls.walk != Vec2(0)) errand_.reset();
  if (followed_) {
    pursue(*worker, people, world);
  } else if (errand_) {
    run_errand(world);
  } else {
    walk(controls, people);
    world.place_observer(placement_);
  }
}

void Trainee::follow(std::optional<AgentId> worker) {
  followed_ = worker;
  errand_.reset();
  vantage_.reset();
  ticks_to_rethink_ = 0;
  ticks_of_free_look_ = 0;
}

bool Trainee::walk_to(Vec2 point, const World& world) {
  constexpr int kRings = 8;
  constexpr int kBearings = 16;
  constexpr float kRingGapM = 0.25f;
  constexpr float kElbowRoomM = kBodyRadiusM + 0.15f;
  for (int ring = 0; ring <= kRings; ++ring) {
    std::optional<Vec2> best;
    float best_m = std::numeric_limits<float>::max();
    for (int i = 0; i < (ring == 0 ? 1 : kBearings); ++i) {
      const Vec2 place = point + direction_of(2 * kPi * i / kBearings) * (ring * kRingGapM);
      if (!walls_.on_floor(place) || walls_.clearance_m(place, 1) < kElbowRoomM) continue;
      // A click on a bed is for that room, not for the far side of its wall.
      if (ring > 0 && !obstacles_->is_clear(to_world(place, kEyeHeightM), to_world(point, kEyeHeightM)) &&
          ring < kRings)
        continue;
      const std::optional<float> route_m = world.route_length_m(placement_.position, place);
      if (!route_m || *route_m >= best_m) continue;
      best = place;
      best_m = *route_m;
    }
    if (!best) continue;
    follow(std::nullopt);
    errand_ = Errand{*best, point};
    return true;
  }
  return false;
}

void Trainee::run_errand(World& world) {
  constexpr float kArrivedM = 0.3f;
  catch_up(world);
  const float gap_m = glm::distance(placement_.position, errand_->place);
  if (--ticks_to_rethink_ <= 0) {
    ticks_to_rethink_ = kTicksPerSecond / 3;
    world.lead_observer({errand_->place, pace_over(gap_m), std::nullopt, kArrivedM});
  }
  // Someone may be standing on the very place, so stopping near it also ends the walk.
  const bool at_rest = gap_m < 1.5f && glm::length(velocity_) < 0.3f;
  errand_->ticks_at_rest = at_rest ? errand_->ticks_at_rest + 1 : 0;
  if (ticks_of_free_look_ == 0) {
    if (gap_m < 1 && errand_->point != errand_->place)
      look_towards(to_world(errand_->point, 1.3f));
    else
      look_ahead();
  }
  if (errand_->ticks_at_rest > kTicksPerSecond) errand_.reset();
}

void Trainee::catch_up(const World& world) {
  const Vec2 position = world.observer_position();
  velocity_ = (position - placement_.position) / kTickSeconds;
  placement_.position = position;
}

void Trainee::walk(const Controls& controls, std::span<const Walking> people) {
  constexpr float kResponse = 0.3f;
  const Vec2 wish = Placement{Vec2(0), placement_.heading_rad}.apply(
      controls.walk / std::max(glm::length(controls.walk), 1.f));
  const Vec2 wanted_mps = wish * (controls.hurry ? kTraineeHurryMps : kTraineeWalkMps) +
                          make_way_mps(*obstacles_, placement_.position, people);
  velocity_ += (wanted_mps - velocity_) * kResponse;
  placement_.position = obstacles_->slide(placement_.position, velocity_ * kTickSeconds);
}

void Trainee::pursue(const Walking& worker, std::span<const Walking> people, World& world) {
  constexpr float kNearlyThereM = 5;
  catch_up(world);
  const Vec2 position = placement_.position;
  const float gap_m = glm::distance(position, worker.placement.position);

  if (--ticks_to_rethink_ <= 0) {
    ticks_to_rethink_ = kTicksPerSecond / 3;
    const Placement subject = worker.heading_for.value_or(worker.placement);
    // Until one of the two is nearly there, trail the worker, who then goes first through a door.
    const auto is_nearly_there = [&](Vec2 from) {
      return glm::distance(from, subject.position) < kNearlyThereM &&
             obstacles_->is_clear(to_world(from, 1.2f), to_world(subject.position, 1.2f));
    };
    const bool is_ahead = glm::distance(position, subject.position) + 1 <
                          glm::distance(worker.placement.position, subject.position);
    const bool settling =
        is_nearly_there(worker.placement.position) || (is_ahead && is_nearly_there(position));
    const std::optional<Vec2> place =
        settling ? vantages_.choose(subject, position, vantage_, people) : std::nullopt;
    const float pace_mps = pace_over(glm::distance(position, place.value_or(worker.placement.position)));
    world.lead_observer(
        {place.value_or(worker.placement.position), pace_mps, std::nullopt, place ? 0.2f : 2.2f});
    vantage_ = place;
  }

  if (ticks_of_free_look_ > 0) return;
  const Vec3 chest = worker.placement.model_to_world({0, 1.25f, 0.2f});
  const bool in_view = gap_m < 4 || obstacles_->is_clear(gaze().eye, chest);
  if (in_view)
    look_towards(chest);
  else
    look_ahead();
}

void Trainee::look_ahead() {
  if (glm::length(velocity_) > 0.3f)
    look_towards(to_world(placement_.position + glm::normalize(velocity_) * 4.f, 1.3f));
}

void Trainee::look_towards(Vec3 point) {
  constexpr float kEase = 0.14f;
  constexpr float kFastestTurnRad = 2.6f * kTickSeconds;
  const Vec2 offset = to_plan(point) - placement_.position;
  const float turn_rad = wrap_angle(heading_of(offset) - placement_.heading_rad);
  placement_.heading_rad += std::clamp(turn_rad * kEase, -kFastestTurnRad, kFastestTurnRad);
  pitch_rad_ += (std::atan2(point.y - kEyeHeightM, std::max(glm::length(offset), 1.f)) - pitch_rad_) * kEase;
}

}  // namespace wardsim
