#include "sim/drill/footing.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wardsim::evacuation {
namespace {

constexpr float kFullHurry = 1.5f;
/// The gait is measured up to this.
constexpr float kFastestMps = 2.1f;
constexpr float kAtCornerM = 0.45f;
constexpr float kCutsCornerM = 2.5f;

void aim(Premises& premises, Evacuee& person) {
  constexpr float kCornerRadiusM = 0.25f;
  Goal goal{
      .position = person.way.corners[person.next], .speed_mps = pace_mps(person), .radius_m = kCornerRadiusM};
  if (person.spot && person.next + 1 == person.way.corners.size()) {
    goal.position = person.spot->position;
    goal.heading_rad = person.spot->heading_rad;
  }
  premises.crowd.walk_to(*person.walker, goal);
}

/// Whether going straight for the corner after next keeps out of all that the way was bent to avoid.
bool can_cut(const Premises& premises, const Evacuee& person) {
  constexpr float kSlackM = 0.5f;
  const Vec2 corner = person.way.corners[person.next];
  const Segment line{person.position(), person.way.corners[person.next + 1]};
  const auto is_crossed = [&](const Circle& seat) { return distance_to(line, seat.centre) < seat.radius_m; };
  if (!premises.barriers.is_clear(line, kBodyRadiusM + 0.02f) ||
      std::ranges::any_of(premises.barriers.seats(), is_crossed))
    return false;
  const auto toll_m = [&](const Segment& leg) {
    return premises.finder.hazard_toll_m(leg, premises.spread.levels());
  };
  return !premises.costs.hazards ||
         toll_m(line) < toll_m({line.a, corner}) + toll_m({corner, line.b}) + kSlackM;
}

bool is_done_with_corner(const Premises& premises, const Evacuee& person) {
  const Vec2 corner = person.way.corners[person.next];
  const float distance_m = glm::distance(person.position(), corner);
  if (distance_m < kAtCornerM) return true;
  if (distance_m > kCutsCornerM) return false;
  const bool is_taken = premises.crowd.state(*person.walker) == WalkState::Waiting &&
                        !premises.crowd.is_vacant(corner, kBodyRadiusM, person.walker);
  return is_taken || can_cut(premises, person);
}

bool pass_corners(const Premises& premises, Evacuee& person) {
  const std::size_t before = person.next;
  while (person.next + 1 < person.way.corners.size() && is_done_with_corner(premises, person)) ++person.next;
  return person.next != before;
}

}  // namespace

float pace_mps(const Evacuee& person) {
  const bool is_with_patient = person.who->dependence || person.intent == Intent::Escorting;
  if (is_with_patient) return kWalkingPatientMps;
  if (!person.aware) return person.calm_mps;
  return std::min(person.calm_mps * std::lerp(1.f, kFullHurry, person.emergency), kFastestMps);
}

void set_off(Premises& premises, Evacuee& person, Way way, const std::optional<Placement>& spot) {
  person.way = std::move(way);
  person.next = 0;
  person.spot = spot;
  person.grounds = {premises.now, premises.barriers.version(), hazard_ahead_m(premises, person),
                    person.escape.held_s};
  if (person.aware) {
    ++person.escape.plans;
    person.escape.moved_s = person.escape.moved_s.value_or(premises.now_s());
  }
  pass_corners(premises, person);
  aim(premises, person);
}

void set_off_for(Premises& premises, Evacuee& person, CellIndex cell, const std::optional<Placement>& spot) {
  Tolls tolls;
  if (person.aware && premises.costs.hazards) tolls.hazard = premises.spread.levels();
  set_off(premises, person, premises.finder.to_cell(*person.cell, cell, tolls), spot);
}

void stand_still(Premises& premises, Evacuee& person) {
  person.way = {};
  person.next = 0;
  if (person.walker) premises.crowd.stop(*person.walker);
}

void follow_way(Premises& premises, Evacuee& person) {
  if (pass_corners(premises, person)) aim(premises, person);
  if (!person.way.exit) return;
  const std::optional<float> depth_m =
      depth_beyond(premises.stage.doorway(*person.way.exit), person.position());
  if (depth_m && *depth_m >= kOutsideM && *depth_m < 1) note_out(premises, person, *person.way.exit);
}

bool has_arrived(const Premises& premises, const Evacuee& person) {
  return person.way.corners.empty() ||
         (person.next + 1 == person.way.corners.size() && premises.crowd.arrived(*person.walker));
}

float hazard_ahead_m(const Premises& premises, const Evacuee& person) {
  float toll_m = 0;
  Vec2 from = person.position();
  for (const Vec2 corner : std::span(person.way.corners).subspan(person.next))
    toll_m += premises.finder.hazard_toll_m({std::exchange(from, corner), corner}, premises.spread.levels());
  return toll_m;
}

void note_out(Premises& premises, Evacuee& person, ExitId exit) {
  constexpr double kHandOverS = 10;
  if (person.walker) {
    person.placement = premises.crowd.placement(*person.walker);
    premises.crowd.remove(*std::exchange(person.walker, std::nullopt));
  }
  stand_still(premises, person);
  person.intend(Intent::Out, premises.now, kHandOverS);
  person.patient.reset();
  person.escape.out_s = premises.now_s();
  person.escape.exit = exit;
}

}  // namespace wardsim::evacuation
