#include "training/session.h"

#include <algorithm>

#include "model/motion/animator.h"
#include "training/curriculum.h"
#include "training/replay/recorder.h"
#include "training/safety_round.h"
#include "training/sightings.h"

namespace wardsim {
namespace {

/// An opportunity this near the end leaves no time to record it.
constexpr double kTimeToRecordS = 5;
/// An entry can come this long before its opportunity, and a crossing takes as long again to be settled.
constexpr double kRunOnS = 60;
/// So that the replay of a last opportunity does not stop dead.
constexpr double kRecordedRunOnS = 10;

/// Outside the door of the first visit that the trainee has time to get ready for.
std::optional<Placement> first_scene(const SessionSetup& setup, const Journal& journal) {
  constexpr double kTimeToLookRoundS = 12;
  const Ward& ward = setup.stage->ward;
  for (const PlayedVisit& visit : journal.visits) {
    if (visit.appointment.enter_s > setup.period.end_s) break;
    if (visit.appointment.enter_s < setup.period.start_s + kTimeToLookRoundS || visit.care.empty()) continue;
    for (const SpotId spot : ward.rooms[visit.appointment.room].spots)
      if (ward.spots[spot].stance == "chart") return ward.spots[spot].placement;
  }
  return std::nullopt;
}

/// Just outside the first room of a round.
std::optional<Placement> first_door(const Ward& ward, const SafetyRound& round) {
  if (round.rooms().empty()) return std::nullopt;
  const Doorway& door = ward.doorways[*ward.rooms[round.rooms().front()].door];
  return Placement{door.span.middle() - door.inward() * 0.5f, heading_of(-door.inward())};
}

/// The task that the opportunity came before, or else the one that it came after.
std::string care_around(const Stage& stage, const Journal& journal, const Opportunity& opportunity) {
  const TouchScene& scene = journal.scenes[opportunity.touch];
  if (scene.zone) return stage.activities[*scene.activity].title;
  if (!scene.visit || journal.visits[*scene.visit].care.empty()) return "";
  const std::vector<ActivityId>& care = journal.visits[*scene.visit].care;
  return stage.activities[opportunity.moments.has(Moment::In) ? care.front() : care.back()].title;
}

}  // namespace

struct Session::Parts {
  explicit Parts(const SessionSetup& given)
      : setup(given),
        world(given.stage, given.seed, given.period),
        obstacles(given.stage->ward),
        trainee(given.stage->ward, obstacles),
        sightings(world.agents().size()),
        recorder(*given.stage) {
    const Teaching& teaching = given.stage->scenario.teaching;
    const Ward& ward = given.stage->ward;
    if (teaching.mode == Mode::Safety)
      round.emplace(ward, obstacles, lay_out_hazards(ward, obstacles, teaching, given.seed));
  }

  void take_snapshot() {
    snapshot = world.snapshot();
    if (round) round->dress(snapshot.items);
    recorder.add(world, snapshot, trainee.gaze());
  }

  void look() {
    constexpr float kHandsReachM = 7;
    const Gaze gaze = trainee.gaze();
    std::vector<Vec2> positions;
    std::optional<float> best_aim;
    std::optional<AgentId> in_view = last_watched;
    for (const Figure& figure : snapshot.figures) {
      if (figure.motion.posture != Posture::Standing) continue;
      positions.push_back(figure.motion.placement.position);
      if (!is_staff(figure.role) || glm::distance(positions.back(), to_plan(gaze.eye)) > kHandsReachM)
        continue;
      const auto hands =
          hands_at(setup.stage->clips, setup.stage->cast.looks[figure.look].physique, figure.motion);
      if (!can_see_hands(obstacles, gaze, hands)) continue;
      sightings.add(figure.id, world.now());
      // Someone passing by does not take the place of the one being watched.
      const float aim = glm::dot(glm::normalize(hands[0] - gaze.eye), gaze.direction()) +
                        (figure.id == last_watched ? 0.08f : 0);
      if (aim > best_aim) {
        best_aim = aim;
        in_view = figure.id;
      }
    }
    last_watched = trainee.followed() ? trainee.followed() : in_view;
    obstacles.place_people(positions);
    if (round) round->note_trainee(to_plan(gaze.eye));
  }

  Observation observation_of(const Entry& entry, double time_s) const {
    const Agent& agent = world.agents()[entry.worker];
    // Whatever job the trainee gave them, so that the score can say why the entry is false.
    const std::optional<Role> role = is_staff(agent.role) ? entry.role : agent.role;
    return {time_s, agent.name, entry.moments, entry.action, role, entry.gloves};
  }

  /// Of the entries, against the opportunities of `period` and any others that they match.
  Results grade(const Period& period, double last_seen_s) const;

  SessionSetup setup;
  World world;
  Obstacles obstacles;
  Trainee trainee;
  Sightings sightings;
  Recorder recorder;
  std::optional<SafetyRound> round;
  Snapshot snapshot;
  std::optional<AgentId> last_watched;
  std::vector<Observation> observations;
  int revision = 0;
  bool held = false;
};

Results Session::Parts::grade(const Period& period, double last_seen_s) const {
  const Stage& stage = *setup.stage;
  std::vector<Opportunity> all = round ? std::vector<Opportunity>() : world.opportunities();
  for (Opportunity& opportunity : all)
    opportunity.seen =
        opportunity.time_s <= last_seen_s &&
        sightings.witnessed(*world.find_agent(opportunity.agent), to_ticks(opportunity.time_s));

  const std::optional<Moment> taught = moment_taught(stage.scenario);
  Results results{.observations = observations,
                  .mark = {stage.scenario.pass_mark, stage.scenario.least_opportunities}};
  for (const Grade& grade : score(all, observations).grades) {
    if (!grade.opportunity) continue;
    const Opportunity& opportunity = all[*grade.opportunity];
    const bool is_set = grade.time_s >= period.start_s && grade.time_s <= period.end_s &&
                        (!taught || opportunity.moments.has(*taught));
    if (!is_set && !grade.observation) continue;
    results.truth.push_back(opportunity);
    results.care.push_back(care_around(stage, world.journal(), opportunity));
  }
  results.score = score(results.truth, observations);
  results.pass = pass_result(results.score, results.mark);
  return results;
}

Session::Session(const SessionSetup& setup) : parts_(std::make_unique<Parts>(setup)) {
  const std::optional<Placement> scene = parts_->round ? first_door(setup.stage->ward, *parts_->round)
                                                       : first_scene(setup, parts_->world.journal());
  if (scene) parts_->trainee.start_near(*scene, parts_->world.walking());
  const Gaze start = gaze();
  parts_->world.place_observer({to_plan(start.eye), start.heading_rad});
  parts_->take_snapshot();
  parts_->look();
}

Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

void Session::step(const Controls& controls) {
  if (time_is_up()) return;
  parts_->trainee.step(controls, parts_->world);
  if (!parts_->held) {
    parts_->world.step();
    parts_->take_snapshot();
  }
  parts_->look();
}

void Session::hold(bool held) { parts_->held = held; }
bool Session::is_held() const { return parts_->held; }

double Session::remaining_s() const {
  return to_seconds(std::max<Tick>(to_ticks(parts_->setup.period.end_s) - parts_->world.now(), 0));
}

bool Session::time_is_up() const { return remaining_s() <= 0; }
const SessionSetup& Session::setup() const { return parts_->setup; }
Mode Session::mode() const { return parts_->setup.stage->scenario.teaching.mode; }
const World& Session::world() const { return parts_->world; }
const Snapshot& Session::snapshot() const { return parts_->snapshot; }
Gaze Session::gaze() const { return parts_->trainee.gaze(); }

void Session::follow(AgentId worker) { parts_->trainee.follow(worker); }
void Session::stop_following() { parts_->trainee.follow(std::nullopt); }
std::optional<AgentId> Session::followed() const { return parts_->trainee.followed(); }
bool Session::walk_to(Vec2 point) { return parts_->trainee.walk_to(point, parts_->world); }
std::optional<Vec2> Session::destination() const { return parts_->trainee.destination(); }

std::optional<AgentId> Session::aimed_at() const {
  constexpr float kFarthestAimM = 30;
  const Gaze from = gaze();
  const Vec2 ahead = direction_of(from.heading_rad);
  std::optional<AgentId> nearest;
  float nearest_m = kFarthestAimM;
  for (const Figure& figure : parts_->snapshot.figures) {
    const Vec3 head = head_position(figure.motion, parts_->setup.stage->cast.looks[figure.look].physique);
    const Vec2 offset = to_plan(head - from.eye);
    const float depth_m = glm::dot(offset, ahead);
    // Forgiving: the body's width and about three degrees.
    if (figure.motion.posture == Posture::Lying || depth_m <= 0 || depth_m > nearest_m ||
        std::abs(cross(ahead, offset)) > 0.35f + 0.05f * depth_m || !in_sight(head))
      continue;
    nearest = figure.id;
    nearest_m = depth_m;
  }
  return nearest;
}

std::optional<AgentId> Session::watched() const { return parts_->last_watched; }
bool Session::in_sight(Vec3 point) const { return parts_->obstacles.is_clear(gaze().eye, point); }
std::optional<AgentId> Session::nearest_visit() const {
  // The least time for each opportunity that is still to be seen on getting there.
  constexpr double kClosingS = 15;
  constexpr float kPaceMps = 2.5f;
  const Ward& ward = parts_->setup.stage->ward;
  std::optional<AgentId> best;
  double best_s = std::numeric_limits<double>::max();
  for (const VisitUnderWay& visit : parts_->world.visits()) {
    const std::optional<float> walk_m = parts_->world.route_length_m(
        to_plan(gaze().eye), ward.doorways[*ward.rooms[visit.room].door].span.middle());
    if (!walk_m) continue;
    const double now_s = parts_->snapshot.time_s;
    const double there_s = now_s + *walk_m / kPaceMps;
    double worth = there_s <= visit.enter_s ? 1.0 + visit.tasks : 0.7;
    if (visit.tasks == 0 || there_s > visit.exit_s) worth = 0.05;
    const double cost_s = (std::max(visit.exit_s, there_s) - now_s + kClosingS + (there_s - now_s)) / worth;
    if (cost_s >= best_s) continue;
    best = visit.agent;
    best_s = cost_s;
  }
  return best;
}

void Session::submit(const Entry& entry) {
  parts_->observations.push_back(parts_->observation_of(entry, parts_->snapshot.time_s));
  ++parts_->revision;
}

void Session::amend(std::size_t index, const Entry& entry) {
  Observation& observation = parts_->observations.at(index);
  observation = parts_->observation_of(entry, observation.time_s);
  ++parts_->revision;
}

void Session::remove(std::size_t index) {
  parts_->observations.erase(parts_->observations.begin() + index);
  ++parts_->revision;
}

void Session::undo() {
  if (!parts_->observations.empty()) remove(parts_->observations.size() - 1);
}

const std::vector<Observation>& Session::observations() const { return parts_->observations; }
const SafetyRound* Session::round() const { return parts_->round ? &*parts_->round : nullptr; }

void Session::toggle_flag(const WardItem& item) {
  parts_->round.value().toggle_flag(item, parts_->snapshot.time_s);
  ++parts_->revision;
}

int Session::revision() const { return parts_->revision; }

Results Session::standing() const {
  return parts_->grade({parts_->setup.period.start_s, parts_->snapshot.time_s}, parts_->snapshot.time_s);
}

Results Session::finish() {
  World& world = parts_->world;
  const Period played{parts_->setup.period.start_s, parts_->snapshot.time_s};
  parts_->setup.period = played;
  // A rub that was recorded as it happened may be settled by a touch after the end.
  world.dismiss_observer();
  while (world.now() < to_ticks(played.end_s + kRecordedRunOnS)) {
    world.step();
    parts_->take_snapshot();
  }
  world.run_until(to_ticks(played.end_s + kRunOnS));
  return parts_->grade(played, played.end_s - kTimeToRecordS);
}

std::string Session::recording() const { return parts_->recorder.bytes(); }

}  // namespace wardsim
