#include <algorithm>
#include <cmath>

#include "rehearsal.h"
#include "support/catch.h"

namespace wardsim {
namespace {

Moment moment_of(const Rehearsal& rehearsal, float time_s) {
  Moment found;
  rehearsal.play(0.1f, [&](const Moment& moment) {
    if (moment.time_s <= time_s) found = moment;
  });
  return found;
}

const Prop& prop_of(const Anatomy& holder, PropKind kind) {
  const auto found = std::ranges::find(holder.pose.props, kind, &Prop::kind);
  REQUIRE(found != holder.pose.props.end());
  return *found;
}

Vec3 point_on(const Prop& prop, Vec3 point) { return prop.to_world * glm::vec4(point * prop.size, 1); }

}  // namespace

TEST_CASE("a stethoscope stays in the ears as the head turns, and its hose is unbroken down to the chest") {
  const Physique build = GENERATE(kBuilds[2], kBuilds[5]);
  const Anatomy worker = moment_of({{"auscultation", "bed", "bedside"}, build}, 7).worker;
  const Prop& headset = prop_of(worker, PropKind::Headset);
  CHECK(glm::distance(point_on(headset, {0.075f, 0, 0}), worker.carried(kSkullBone, {0.075f, 1.62f, 0})) <
        0.005f);

  Vec3 end = point_on(headset, {0, -0.22f, 0.12f});
  for (const Prop& length : worker.pose.props) {
    if (length.kind != PropKind::Hose) continue;
    CHECK(glm::distance(point_on(length, Vec3(0)), end) < 0.002f);
    CHECK(length.amount <= 1);
    end = point_on(length, {0, kCordLengthM * length.amount, 0});
  }
  CHECK(glm::distance(end, point_on(prop_of(worker, PropKind::ChestPiece), Vec3(0))) < 0.04f);
}

TEST_CASE("a cuff goes from the hands to lie along the upper arm, and is larger on a larger patient") {
  std::vector<float> sizes;
  for (const Physique& build : {kBuilds[2], kBuilds[5]}) {
    const Rehearsal rehearsal{{"blood-pressure", "bed", "bedside"}, kBuilds[0], build};
    const Anatomy holding = moment_of(rehearsal, 1).worker;
    CHECK(glm::distance(point_on(prop_of(holding, PropKind::Cuff), Vec3(0)), holding.palm(Side::Left)) <
          0.2f);

    const Moment pumping = moment_of(rehearsal, 6);
    const Prop& cuff = prop_of(pumping.worker, PropKind::Cuff);
    const Capsule bone{pumping.patient.shoulder(Side::Right), pumping.patient.elbow(Side::Right)};
    for (const float y : {-0.06f, 0.06f}) CHECK(bone.distance_to(point_on(cuff, {0, y, 0})) < 0.01f);
    sizes.push_back(cuff.size);
  }
  CHECK(sizes[1] > 1.4f * sizes[0]);
}

TEST_CASE("a glucose meter stays between finger and thumb, and its strip reaches the drop") {
  for (const Physique& build : {kBuilds[2], kBuilds[5]}) {
    const Rehearsal rehearsal{{"finger-prick", "bed", "bedside"}, build};
    for (const float time_s : {6.2f, 9.f}) {
      const Anatomy worker = moment_of(rehearsal, time_s).worker;
      const Prop& meter = prop_of(worker, PropKind::Meter);
      const Capsule edge{point_on(meter, {-0.04f, 0.06f, 0}), point_on(meter, {-0.04f, 0.18f, 0})};
      for (const int digit : {0, 1}) CHECK(edge.distance_to(worker.fingertip(Side::Right, digit)) < 0.04f);
      if (time_s < 7)
        CHECK(glm::distance(point_on(meter, Vec3(0)), point_on(prop_of(worker, PropKind::Blood), Vec3(0))) <
              0.02f);
    }
  }
}

TEST_CASE("a jug stays upright while its bearer crouches and stands") {
  float lowest_hip_m = 2;
  float most_tilt_deg = 0;
  Rehearsal{{"urine-bag", "bed", "drain"}}.play(0.2f, [&](const Moment& moment) {
    lowest_hip_m = std::min(lowest_hip_m, moment.worker.hip(Side::Left).y);
    for (const Prop& prop : moment.worker.pose.props)
      if (prop.kind == PropKind::Jug)
        most_tilt_deg = std::max(most_tilt_deg, degrees_between(prop.to_world[1], {0, 1, 0}));
  });
  CHECK(lowest_hip_m < 0.55f);
  CHECK(most_tilt_deg < 1);
}

TEST_CASE("hands of every build are on a cart's handle") {
  for (const Physique& build : kBuilds) {
    const Rehearsal rehearsal{{"push-cart"}, build};
    const Placement pusher = rehearsal.worker_input(2).placement;
    const Capsule handle{pusher.model_to_world({-0.24f, 0.98f, 0.33f}),
                         pusher.model_to_world({0.24f, 0.98f, 0.33f})};
    const Anatomy body = moment_of(rehearsal, 2).worker;
    for (const Side side : kSides) CHECK(handle.distance_to(body.palm(side)) < 0.045f);
  }
}

TEST_CASE("a patient who is sat up comes upright, and one who is turned faces the worker's side") {
  const Anatomy sitting = moment_of({{"sit-up", "bed", "bedside"}}, 7).patient;
  CHECK(degrees_between(sitting.shoulder(Side::Left) - sitting.hip(Side::Left), {0, 1, 0}) < 20);

  const Anatomy turned = moment_of({{"reposition", "bed", "bedside"}}, 7).patient;
  CHECK(turned.shoulder(Side::Left).y - turned.shoulder(Side::Right).y > 0.2f);
}

}  // namespace wardsim
