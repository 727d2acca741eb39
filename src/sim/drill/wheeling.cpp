#include "sim/drill/wheeling.h"

#include <algorithm>
#include <utility>

#include "sim/drill/footing.h"
#include "sim/drill/haulage.h"
#include "sim/drill/shelter.h"

namespace wardsim::evacuation {
namespace {

constexpr float kWheelingMps2 = 0.7f;
constexpr Tick kTicksToAsk = 12;
constexpr Tick kTicksToGoRound = 10 * kTicksPerSecond;
constexpr double kLongestMakingWayS = 20;
/// How many poses ahead it brakes for people, and asks them to keep clear of.
constexpr std::size_t kBrakingPoses = 6;
constexpr std::size_t kAskingPoses = 100;

Circle body_of(const Evacuee& person) { return {person.position(), kBodyRadiusM}; }

void carry(Premises& premises, Evacuee& patient) {
  const Haul& haul = *patient.haul;
  const Hull hull = haul.conveyance.hull_at(haul.pose);
  for (std::size_t i = 0; i < haul.bodies.size(); ++i) premises.crowd.drive(haul.bodies[i], {hull[i].centre});
  patient.placement = {hull[1].centre, haul.conveyance.fixture_at(haul.pose).heading_rad};
  if (haul.has_left) premises.people[*patient.fetcher].placement = haul.conveyance.pusher_at(haul.pose);
}

void add_bodies(Premises& premises, Haul& haul, std::size_t count) {
  const Hull hull = haul.conveyance.hull_at(haul.pose);
  for (std::size_t i = haul.bodies.size(); i < count; ++i)
    haul.bodies.push_back(premises.crowd.add_driven({hull[i].centre}, hull[i].radius_m));
}

/// The nearest free place beside the way, by preference one that is not beyond the bed or a wall.
std::optional<CellIndex> lay_by(const Premises& premises, const Evacuee& person, const Haul& haul) {
  constexpr float kSearchM = 7;
  const CellGrid& grid = premises.stage.grid;
  const Hull hull = haul.conveyance.hull_at(haul.pose);
  std::optional<CellIndex> best;
  float best_m = walking::kNoRouteM;
  for (const CellIndex cell : grid.near({person.position(), person.position()}, kSearchM)) {
    const Segment line{person.position(), grid.middle(cell)};
    if (line.length() >= best_m || !premises.barriers.joins(*person.cell, cell) ||
        grid.has(cell, CellTag::Exit) || !premises.crowd.is_vacant(line.b, kBodyRadiusM, person.walker) ||
        sweeps(haul, kAskingPoses, {line.b, kBodyRadiusM + 0.1f}))
      continue;
    const bool is_beyond = std::ranges::any_of(
        hull, [&](const Circle& part) { return distance_to(line, part.centre) < part.radius_m + 0.1f; });
    const float cost_m =
        line.length() + (is_beyond ? kSearchM : 0) + (premises.barriers.is_clear(line, 0) ? 0 : 2);
    if (cost_m >= best_m) continue;
    best = cell;
    best_m = cost_m;
  }
  return best;
}

void ask_to_make_way(Premises& premises, Evacuee& person, const Evacuee& patient) {
  if (!person.cell || (person.intent == Intent::MakingWay && !has_arrived(premises, person))) return;
  const std::optional<CellIndex> cell = lay_by(premises, person, *patient.haul);
  if (!cell) return;
  const Vec2 place = premises.stage.grid.middle(*cell);
  set_off(premises, person, {{place}}, Placement{place, heading_of(patient.position() - place)});
  person.intend(Intent::MakingWay, premises.now, kLongestMakingWayS);
  person.makes_way_for = patient.id;
  person.stood_at = person.position();
}

/// Whether anyone on foot is in the way of these poses. Once it has waited a little, it asks them to move.
bool is_held_by_people(Premises& premises, const Evacuee& patient, std::size_t poses) {
  bool is_held = false;
  for (Evacuee& other : premises.people) {
    if (!other.walker || other.id == patient.fetcher ||
        glm::distance(other.position(), patient.haul->pose.position) > 3 ||
        !sweeps(*patient.haul, poses, body_of(other)))
      continue;
    is_held = true;
    if (patient.haul->blocked_for % kTicksToAsk == kTicksToAsk - 1) ask_to_make_way(premises, other, patient);
  }
  return is_held;
}

void find_way_again(Premises& premises, Evacuee& patient, bool round_everything) {
  bool found = route_haul(premises, patient, round_everything);
  if (!found && round_everything) {
    if (!is_up_against_parked(premises, patient)) return;
    found = route_haul(premises, patient, false);
  }
  if (!found) route_to_shelter(premises, patient);
  // Those that it had shut in may follow.
  if (found && patient.intent == Intent::Trapped) ++premises.hauls_moved;
  patient.intend(found ? Intent::Wheeled : Intent::Trapped, premises.now);
  premises.people[*patient.fetcher].intend(found ? Intent::Escorting : Intent::Trapped, premises.now);
}

void roll(Haul& haul) {
  for (float left_m = haul.speed_mps * kTickSeconds; left_m > 0 && haul.next < haul.poses.size();) {
    const float step_m = haul.conveyance.sweep_m(haul.pose, haul.poses[haul.next]);
    haul.pose =
        step_m <= left_m ? haul.poses[haul.next++] : blend(haul.pose, haul.poses[haul.next], left_m / step_m);
    left_m -= step_m;
  }
}

void park(const Premises& premises, Evacuee& patient) {
  patient.haul->poses.clear();
  settle_on_shelter(premises, patient);
}

void deliver(Premises& premises, Evacuee& patient) {
  Haul& haul = *patient.haul;
  for (const WalkerId body : std::exchange(haul.bodies, {})) premises.crowd.remove(body);
  haul.poses.clear();
  haul.speed_mps = 0;
  ++premises.hauls_moved;
  const ExitId exit = *patient.way.exit;
  note_out(premises, premises.people[*patient.fetcher], exit);
  note_out(premises, patient, exit);
}

}  // namespace

void admit(Premises& premises, Evacuee& patient) {
  const Dependence& needs = *patient.who->dependence;
  const Ward& ward = premises.stage.ward();
  const Placement& bed = ward.fixtures[ward.zones[needs.zone].bed].placement;
  patient.placement = bed.apply(Placement{{1, 0}});
  if (needs.mobility == Mobility::Walk) return;
  patient.haul = Haul{Conveyance(needs.mobility), *premises.stage.bedsides[patient.id.index()].wheels};
  // The circle at a chair's back would keep staff from its handles.
  if (needs.mobility == Mobility::Wheelchair) add_bodies(premises, *patient.haul, 2);
  carry(premises, patient);
}

Start start_wheeling(Premises& premises, Evacuee& pusher, Evacuee& patient) {
  Haul& haul = *patient.haul;
  const bool is_current = !haul.poses.empty() && patient.grounds.barriers == premises.barriers.version();
  if (!is_current && !route_haul(premises, patient, false)) {
    haul.poses.clear();
    return Start::NoWay;
  }
  haul.blocked_for = kTicksToAsk - 1;
  if (is_held_by_people(premises, patient, 0)) return Start::Crowded;
  premises.crowd.remove(*std::exchange(pusher.walker, std::nullopt));
  stand_still(premises, pusher);
  add_bodies(premises, haul, std::tuple_size_v<Hull>);
  haul.has_left = true;
  haul.set_off = premises.now;
  haul.blocked_for = 0;
  ++premises.hauls_moved;
  patient.escape.moved_s = premises.now_s();
  patient.intend(Intent::Wheeled, premises.now);
  pusher.intend(Intent::Escorting, premises.now);
  return Start::Going;
}

void wheel(Premises& premises, Evacuee& patient) {
  Haul& haul = *patient.haul;
  if (patient.intent == Intent::Trapped
          ? patient.stuck_in != premises.situation() || is_shelter_lost(premises, patient)
          : is_route_barred(premises, patient))
    find_way_again(premises, patient, false);
  const bool is_trapped = patient.intent == Intent::Trapped;
  const bool pulls_up = is_trapped && haul.next + kBrakingPoses >= haul.poses.size();
  const bool must_stop =
      haul.poses.empty() || is_held_by_hauls(premises, patient) || is_held_by_people(premises, patient, 1);
  const bool brakes = !must_stop && (pulls_up || is_held_by_people(premises, patient, kBrakingPoses));
  haul.blocked_for = (must_stop || brakes) && !haul.poses.empty() ? haul.blocked_for + 1 : 0;
  haul.speed_mps = must_stop ? 0
                             : std::clamp(haul.speed_mps + (brakes ? -2 : 1) * kWheelingMps2 * kTickSeconds,
                                          0.f, haul.conveyance.speed_mps());
  roll(haul);
  carry(premises, patient);
  if (haul.poses.empty()) return;
  const bool is_long_held = haul.blocked_for % kTicksToGoRound == kTicksToGoRound - 1;
  if (is_trapped) {
    // Giving way to another that is still rolling is no reason to give up.
    const bool gives_up =
        is_long_held && (is_deadlocked(premises, patient) || !is_held_by_hauls(premises, patient));
    if (haul.speed_mps == 0 && (pulls_up || gives_up)) park(premises, patient);
  } else if (haul.next == haul.poses.size()) {
    deliver(premises, patient);
  } else if (is_long_held && is_deadlocked(premises, patient)) {
    find_way_again(premises, patient, true);
  }
}

bool keep_making_way(const Premises& premises, const Evacuee& person) {
  const Haul& haul = *premises.people[*person.makes_way_for].haul;
  return premises.now < person.until && !haul.poses.empty() &&
         sweeps(haul, kAskingPoses, {person.stood_at, kBodyRadiusM});
}

}  // namespace wardsim::evacuation
