#include "sim/drill/drill_portrait.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace wardsim::evacuation {
namespace {

constexpr float kEyesM = 1.6f;
/// From the back of a wheelchair to the feet of whoever sits in it.
constexpr float kFootrestM = 0.88f;
constexpr float kCallS = 2.5f;
constexpr std::size_t kMostAlarmsHeard = 8;

/// What staff do at the bedside, in turn, to prepare a patient.
constexpr std::array<std::string_view, 4> kPreparations{"talk", "blood-pressure", "iv-flush", "pulse"};

class DrillPortrait {
 public:
  explicit DrillPortrait(const Premises& premises)
      : premises_(&premises), drill_(&premises.stage.drill), stage_(drill_->stage.get()) {
    std::array<std::size_t, kRoleNames.size()> counts{};
    for (const Participant& who : drill_->people)
      looks_.add(stage_->cast.pick(who.role, counts[static_cast<std::size_t>(who.role)]++));
  }

  DrillSnapshot take() {
    snapshot_.scene.time_s = premises_->now_s();
    snapshot_.sensors = premises_->alarms.states();
    snapshot_.closed = premises_->barriers.closed();
    for (const Evacuee& person : premises_->people) {
      const EvacueeState& state = snapshot_.people[snapshot_.people.add(state_of(person))];
      if (person.intent != Intent::Out) add_figure(person, state);
    }
    add_beds();
    add_sounds();
    return std::move(snapshot_);
  }

 private:
  /// The bed or chair that someone is in, or pushes.
  const Haul* haul_of(const Evacuee& person) const {
    if (person.haul) return &*person.haul;
    return !person.walker && person.patient ? &*premises_->people[*person.patient].haul : nullptr;
  }

  static Bearing bearing_of(const Evacuee& person, float speed_mps) {
    if (person.who->dependence && !person.is_up)
      return person.who->dependence->mobility == Mobility::Wheelchair ? Bearing::Sitting : Bearing::Lying;
    if (!person.walker && person.patient) return Bearing::Pushing;
    if (speed_mps < 0.15f) return Bearing::Resting;
    return speed_mps < 1.45f ? Bearing::Walking : speed_mps < 1.85f ? Bearing::Hurrying : Bearing::Running;
  }

  EvacueeState state_of(const Evacuee& person) const {
    EvacueeState state{.intent = person.intent,
                       .emergency = person.emergency,
                       .placement = person.placement,
                       .aware_s = person.escape.aware_s,
                       .out_s = person.escape.out_s,
                       .exit = person.intent == Intent::Out ? person.escape.exit : person.way.exit,
                       .partner = person.patient   ? person.patient
                                  : person.fetcher ? person.fetcher
                                                   : person.leader};
    if (person.walker) {
      state.placement = premises_->crowd.placement(*person.walker);
      state.speed_mps = glm::length(premises_->crowd.velocity(*person.walker));
      state.route.assign(person.way.corners.begin() + person.next, person.way.corners.end());
    } else if (const Haul* haul = haul_of(person)) {
      constexpr std::size_t kPosesPerPoint = 8;
      state.speed_mps = haul->speed_mps;
      if (person.patient) state.exit = premises_->people[*person.patient].way.exit;
      for (std::size_t i = haul->next; i < haul->poses.size(); i += kPosesPerPoint)
        state.route.push_back(haul->poses[i].position);
    }
    if (!state.route.empty()) state.route.insert(state.route.begin(), state.placement.position);
    state.bearing = bearing_of(person, state.speed_mps);
    return state;
  }

  const Fixture& bed_of(const Evacuee& patient) const {
    return stage_->ward.fixtures[stage_->ward.zones[patient.who->dependence->zone].bed];
  }

  float since_s(const Evacuee& person) const {
    return static_cast<float>(to_seconds(premises_->now - person.since));
  }

  std::optional<Action> loop(std::string_view name, const Evacuee& person, const Placement& placement) const {
    const std::optional<ClipId> clip = stage_->clips.find(name);
    if (!clip) return std::nullopt;
    // Each is at another point of the loop, so that a crowd does not move as one.
    const float offset_s = person.intent == Intent::Routine ? 1.7f * person.id.index() : 0;
    return Action{*clip, since_s(person) + offset_s, 1e5f, placement};
  }

  /// The clip that staff are in the middle of, beside a patient in bed.
  std::optional<Action> care_by(const Evacuee& staff) const {
    const Evacuee& patient = premises_->people[*staff.patient];
    if (patient.who->dependence->mobility != Mobility::Bed) return loop("talk", staff, staff.placement);
    constexpr float kTurnS = 20;
    const auto turn = static_cast<std::size_t>(since_s(staff) / kTurnS);
    const std::optional<ClipId> clip = stage_->clips.find(kPreparations[turn % kPreparations.size()]);
    if (!clip) return std::nullopt;
    const float time_s = std::fmod(since_s(staff), kTurnS);
    const float duration_s = stage_->clips[*clip].loops ? kTurnS : stage_->clips[*clip].duration_s;
    const float left_s = patient.who->dependence->prepare_s - patient.prepared_s;
    if (time_s >= duration_s || duration_s - time_s > left_s + 2 * kThoughtS) return std::nullopt;
    const Fixture& bed = bed_of(patient);
    return Action{*clip,         time_s,   duration_s,
                  bed.placement, bed.kind, stage_->cast.looks[looks_[patient.id]].physique};
  }

  MotionInput motion_of_patient(const Evacuee& patient) const {
    const Placement fixture =
        patient.haul ? patient.haul->conveyance.fixture_at(patient.haul->pose) : bed_of(patient).placement;
    MotionInput motion{.placement = fixture, .posture = Posture::Lying};
    if (patient.who->dependence->mobility == Mobility::Wheelchair)
      motion = {.placement = fixture.apply(Placement{{kFootrestM, 0}}), .posture = Posture::Sitting};
    if (patient.intent != Intent::Preparing) return motion;
    const Evacuee& staff = premises_->people[*patient.fetcher];
    if (motion.posture == Posture::Lying) motion.look_at = to_world(staff.position(), kEyesM);
    if (staff.intent != Intent::Preparing || patient.who->dependence->mobility != Mobility::Bed)
      return motion;
    if (const std::optional<Action> care = care_by(staff); care && stage_->clips[care->clip].twin) {
      motion.action = care;
      motion.action->clip = *stage_->clips[care->clip].twin;
      motion.action->partner = stage_->cast.looks[looks_[staff.id]].physique;
    }
    return motion;
  }

  MotionInput motion_on_foot(const Evacuee& person, const EvacueeState& state) const {
    MotionInput motion{state.placement, state.speed_mps};
    if (state.bearing == Bearing::Pushing) {
      motion.action = loop("push-cart", person, state.placement);
    } else if (person.intent == Intent::Preparing && person.patient) {
      motion.action = care_by(person);
    } else if (person.intent == Intent::Routine && person.who->occupation == Occupation::Talk) {
      motion.action = loop("talk", person, state.placement);
    } else if (person.intent == Intent::Routine && person.who->occupation == Occupation::Notes) {
      motion.action = loop("notes", person, state.placement);
    } else if (person.intent == Intent::Reacting || person.intent == Intent::Hesitating) {
      const float glance_rad = 1.1f * std::sin(2.4f * since_s(person) + person.id.index());
      motion.look_at = to_world(state.placement.apply(direction_of(glance_rad) * 3.f), kEyesM);
    }
    return motion;
  }

  void add_figure(const Evacuee& person, const EvacueeState& state) {
    const bool is_abed = person.who->dependence && !person.is_up;
    Figure& figure = snapshot_.scene.figures.emplace_back(
        Figure{person.id, person.who->role, looks_[person.id],
               is_abed ? motion_of_patient(person) : motion_on_foot(person, state)});
    if (state.bearing == Bearing::Sitting)
      snapshot_.scene.items.push_back(
          {ItemKind::Wheelchair, person.haul->conveyance.fixture_at(person.haul->pose)});
    const std::string_view call =
        person.who->leads && person.intent == Intent::Leaving  ? "This way! Follow me."
        : person.patient && person.intent == Intent::Preparing ? "We are going to move you."
                                                               : "";
    if (call.empty() || since_s(person) >= kCallS) return;
    figure.motion.speaking = true;
    snapshot_.scene.speech.push_back({person.id, figure.role, figure.look, std::string(call),
                                      to_world(person.position(), kEyesM), to_seconds(person.since), kCallS});
  }

  void add_beds() {
    const Ward& ward = stage_->ward;
    Table<ZoneId, const Evacuee*> lying(ward.zones.size(), nullptr);
    for (const Evacuee& person : premises_->people)
      if (person.who->dependence && person.who->dependence->mobility != Mobility::Wheelchair && !person.is_up)
        lying[person.who->dependence->zone] = &person;
    for (const ZoneId zone : ward.zones.ids()) {
      const Evacuee* patient = lying[zone];
      if (patient && patient->intent == Intent::Out) continue;
      const Placement bed = patient && patient->haul
                                ? patient->haul->conveyance.fixture_at(patient->haul->pose)
                                : ward.fixtures[ward.zones[zone].bed].placement;
      if (drill_->beds_move) snapshot_.scene.items.push_back({ItemKind::Bed, bed});
      if (!drill_->beds_move && !patient) snapshot_.scene.items.push_back({ItemKind::ThrownBlanket, bed});
    }
  }

  /// Their sources are numbered on from the people.
  void add_sounds() {
    const double now_s = premises_->now_s();
    std::vector<Cue>& cues = snapshot_.scene.cues;
    std::vector<SensorId> heard = premises_->alarms.sounding();
    std::ranges::stable_sort(heard, {}, [&](SensorId sensor) { return premises_->alarms.began_s(sensor); });
    heard.resize(std::min(heard.size(), kMostAlarmsHeard));
    for (const SensorId sensor : heard)
      cues.push_back({AgentId(drill_->people.size() + sensor.index()), "fire-alarm",
                      to_world(drill_->sensors[sensor].position, kCeilingHeightM),
                      premises_->alarms.began_s(sensor), static_cast<float>(drill_->limit_s)});
    for (std::size_t i = 0; i < drill_->script.size() && drill_->script[i].time_s <= now_s; ++i)
      if (const Incident& it = drill_->script[i];
          it.kind == Incident::Kind::Sound && now_s < it.time_s + it.duration_s)
        cues.push_back({AgentId(drill_->people.size() + drill_->sensors.size() + i), it.name,
                        to_world(it.position, kEyesM), it.time_s, it.duration_s});
  }

  const Premises* premises_;
  const Drill* drill_;
  const Stage* stage_;
  Table<AgentId, LookId> looks_;
  DrillSnapshot snapshot_;
};

}  // namespace

DrillSnapshot portray(const Premises& premises) { return DrillPortrait(premises).take(); }

}  // namespace wardsim::evacuation
