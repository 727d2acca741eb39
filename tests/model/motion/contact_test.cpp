#include <algorithm>
#include <cmath>

#include "rehearsal.h"
#include "support/catch.h"

namespace wardsim {
namespace {

/// A prop whose origin makes a contact, in place of the fingers that hold it.
struct Tool {
  std::string_view clip;
  std::string_view target;
  PropKind kind;
};

constexpr auto kTools = std::to_array<Tool>({{"injection", "patient.upper-arm", PropKind::Syringe},
                                             {"auscultation", "patient.chest", PropKind::ChestPiece},
                                             {"venepuncture", "patient.elbow", PropKind::BloodTube},
                                             {"finger-prick", "patient.finger", PropKind::Lancet},
                                             {"finger-prick", "patient.finger", PropKind::Meter}});

Vec3 tips_of(const Anatomy& body, Side side) {
  return (body.fingertip(side, 1) + body.fingertip(side, 2)) * 0.5f;
}

Vec3 working_point(const Contact& contact, const Rehearsal& rehearsal, const Anatomy& worker) {
  for (const Tool& tool : kTools) {
    if (tool.clip != rehearsal.venue.clip || tool.target != contact.target || contact.hand != Side::Right)
      continue;
    const auto held = std::ranges::find(worker.pose.props, tool.kind, &Prop::kind);
    if (held != worker.pose.props.end()) return held->to_world[3];
  }
  return tips_of(worker, contact.hand);
}

/// The stretch of an arm that a place names.
Capsule arm_part(const Anatomy& patient, std::string_view target) {
  const Side side = target == "patient.left-shoulder" ? Side::Left : Side::Right;
  const auto between = [&](Vec3 joint, Vec3 next, float from, float to, float radius_m) {
    return Capsule{glm::mix(joint, next, from), glm::mix(joint, next, to),
                   radius_m * patient.physique.scale()};
  };
  if (target == "patient.elbow") return between(patient.elbow(side), patient.wrist(side), 0, 0.25f, 0.038f);
  if (target == "patient.forearm")
    return between(patient.elbow(side), patient.wrist(side), 0.35f, 0.65f, 0.036f);
  // The shoulder is the top third of the upper arm, and a needle goes into the middle.
  const bool middle = target == "patient.upper-arm";
  return between(patient.shoulder(side), patient.elbow(side), middle ? 0.4f : 0, middle ? 0.7f : 0.33f,
                 0.046f);
}

float miss_on_patient_m(std::string_view target, Vec3 palm, Vec3 point, const Anatomy& patient) {
  if (target == "patient.hand") return glm::distance(palm, patient.palm(Side::Right));
  if (target == "patient.wrist")
    return glm::distance(point, patient.on_arm(limb_bone(Side::Right, Limb::TwistFull),
                                               {0.01f, -0.02f, -0.018f}, Side::Right));
  if (target == "patient.finger") return glm::distance(point, tips_of(patient, Side::Right));
  if (target == "patient.chest") return std::abs(patient.depth_m(point));
  if (target == "patient.back") return std::abs(patient.depth_m(palm));
  return std::abs(arm_part(patient, target).distance_to(point));
}

/// How far the part of the hand that does the job is from the thing that it is done to.
float miss_m(const Contact& contact, const Rehearsal& rehearsal, const Moment& moment) {
  const Vec3 palm = moment.worker.palm(contact.hand);
  const Vec3 tips = working_point(contact, rehearsal, moment.worker);
  if (contact.target.starts_with("patient."))
    return miss_on_patient_m(contact.target, palm, tips, moment.patient);
  const Vec3 anchor = rehearsal.kind().anchors.at(contact.target);
  const auto placed = [&](Vec3 offset) { return rehearsal.fixture.model_to_world(anchor + offset); };
  if (contact.target == "keyboard") {
    // Some finger is on the middle row of keys.
    const Capsule keys{placed({-0.18f, 0, 0}), placed({0.18f, 0, 0})};
    float nearest_m = 1;
    for (int digit = 1; digit < kDigitCount; ++digit)
      nearest_m = std::min(nearest_m, keys.distance_to(moment.worker.fingertip(contact.hand, digit)));
    return nearest_m;
  }
  constexpr auto kForFingers = std::to_array<std::string_view>({"chart", "towel", "edge", "pump", "drain"});
  const bool by_fingers = std::ranges::count(kForFingers, contact.target) > 0;
  return glm::distance(by_fingers ? tips : palm, placed(Vec3(0)));
}

/// Looks at the start, the end and three instants between of every contact, and returns how many there are.
std::size_t note_misses(const Rehearsal& rehearsal, Worst& worst) {
  Animator worker(shipped_clips(), rehearsal.worker, 1);
  Animator patient(shipped_clips(), rehearsal.patient, 2);
  for (const Contact& contact : rehearsal.clip().contacts) {
    for (const float share : {0.f, 0.23f, 0.5f, 0.81f, 1.f}) {
      const float time_s = std::lerp(contact.start_s, contact.end_s, share);
      const Moment moment{time_s,
                          {rehearsal.worker, worker.advance(rehearsal.worker_input(time_s), 2.7f)},
                          {rehearsal.patient, patient.advance(rehearsal.patient_input(time_s), 2.7f)}};
      worst.note(miss_m(contact, rehearsal, moment), rehearsal, time_s);
    }
  }
  return rehearsal.clip().contacts.size();
}

/// On the stance, and 10 cm off it in eight directions while turned 15 degrees either way.
std::vector<Placement> sloppy_stances() {
  std::vector<Placement> stances{{}};
  for (int eighth = 0; eighth < 8; ++eighth)
    for (const float turn_deg : {-15.f, 15.f})
      stances.push_back({direction_of(eighth * kPi / 4) * 0.1f, glm::radians(turn_deg)});
  return stances;
}

bool hidden(Vec3 hand, Vec3 eye, const Moment& moment) {
  for (int step = 1; step < 60; ++step) {
    const Vec3 point = hand + glm::normalize(eye - hand) * (0.02f * step);
    if (moment.worker.depth_m(point) > 0 || moment.patient.depth_m(point) > 0) return true;
  }
  return false;
}

}  // namespace

TEST_CASE("at every contact the hand is within 3 cm of its target, for every build and a sloppy stance") {
  at_each_venue([](const Venue& venue) {
    if (Rehearsal{venue}.clip().contacts.empty()) return;
    Worst worst;
    for (const Physique& worker : kBuilds)
      for (const Physique& patient : kBuilds)
        for (const Placement& stance : sloppy_stances()) note_misses({venue, worker, patient, stance}, worst);
    INFO(worst.where);
    CHECK(worst.value < 0.03f);
  });
}

TEST_CASE("a worker who stands too far away does not reach") {
  Worst worst;
  REQUIRE(note_misses({.venue = kVenues[0], .off_stance = {{-1, 0}}}, worst) == 1);
  CHECK(worst.value > 0.3f);
}

TEST_CASE("every shipped clip for a worker has a venue in these tests") {
  for (const Clip& clip : shipped_clips().clips) {
    INFO(clip.name);
    CHECK((clip.lying || std::ranges::count(kVenues, clip.name, &Venue::clip) > 0));
  }
}

TEST_CASE("a hand on the patient can be seen from the far side and from the foot of the bed") {
  const Venue venue = GENERATE(kVenues[0], kVenues[1], kVenues[2]);
  Worst worst;
  for (const Physique& worker : kBuilds) {
    for (const Physique& patient : kBuilds) {
      const Rehearsal rehearsal{venue, worker, patient};
      rehearsal.play(0.25f, [&](const Moment& moment) {
        for (const Contact& contact : rehearsal.clip().contacts) {
          if (moment.time_s < contact.start_s || moment.time_s > contact.end_s) continue;
          for (const Vec3 eye : {Vec3(1.1f, 1.55f, 1.2f), Vec3(0, 1.55f, 2.9f)})
            worst.note(hidden(moment.worker.palm(contact.hand), rehearsal.fixture.model_to_world(eye), moment)
                           ? 1
                           : 0,
                       rehearsal, moment.time_s);
        }
      });
    }
  }
  INFO(worst.where);
  CHECK(worst.value == 0);
}

TEST_CASE("hands_at agrees with the animated palms") {
  Worst worst;
  for (const Venue& venue : kVenues) {
    const Rehearsal rehearsal{venue};
    rehearsal.play(0.2f, [&](const Moment& moment) {
      const auto palms = hands_at(shipped_clips(), rehearsal.worker, rehearsal.worker_input(moment.time_s));
      for (const Side side : kSides)
        worst.note(glm::distance(palms[index_of(side)], moment.worker.palm(side)), rehearsal, moment.time_s);
    });
  }
  INFO(worst.where);
  CHECK(worst.value < 0.06f);
}

}  // namespace wardsim
