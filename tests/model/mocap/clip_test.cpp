#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "base/files.h"
#include "base/paths.h"
#include "model/mocap/clip_export.h"
#include "model/motion/animator.h"
#include "model/motion/travel.h"
#include "puppet.h"
#include "sim/world.h"
#include "support/catch.h"
#include "support/program.h"
#include "support/scratch.h"
#include "training/assignment/assignment.h"

namespace wardsim {
namespace {

constexpr float kLeadInS = 0.8f;
constexpr float kShownS = 1 / 60.f;

Vec3 carried_by_bone(const Pose& pose, Side side, Limb limb, Vec3 left_point) {
  return pose.bones[limb_bone(side, limb)] * glm::vec4(left_point * Vec3(sign_of(side), 1, 1), 1);
}

/// A clip of the puppet, played by someone who stands at the origin and faces +z.
class Replay {
 public:
  Replay(const std::string& capture, const mocap::ClipOptions& options, const Physique& physique = {})
      : physique_(physique) {
    const Scratch scratch;
    require(write_file(scratch.path("clips/captured.xml"),
                       require(export_clip(require(fit_text(capture)), options)).xml));
    const std::vector own{scratch.path()};
    const ClipLibrary library = require(read_clip_library(
        shipped_path("assets"), require(read_fixture_kinds(shipped_path("assets/fixtures.xml"))), own));
    const ClipId clip = *library.find("captured");
    const float duration_s = library[clip].duration_s;
    Animator animator(library, physique, 1);
    MotionInput input{.placement = {{0, 0}, -kPi / 2}};
    for (int i = 0; i * kShownS < duration_s + 0.2f; ++i) {
      input.action =
          i * kShownS < duration_s ? std::optional(Action{clip, i * kShownS, duration_s}) : std::nullopt;
      poses.push_back(animator.advance(input, kShownS));
      places.push_back(travelled_placement(library, physique, input).position);
    }
  }

  const Pose& at(double capture_s) const { return poses.at(std::lround((capture_s + kLeadInS) / kShownS)); }

  /// `along_m` is from the wrist, up the straight arm of bind space.
  Vec3 on_arm(const Pose& pose, Side side, Limb limb, float along_m) const {
    return carried_by_bone(pose, side, limb,
                           bind_pose(physique_).hand_to_bind * glm::vec4(0, -along_m, 0, 1));
  }

  /// The furthest that a heel or a toe moves in one stay within 4 mm of the floor, and the deepest that one
  /// sinks.
  Vec2 slide_and_sink_m() const {
    Vec2 worst(0);
    for (const Side side : kSides) {
      for (const float ahead_m : {-0.07f, 0.15f}) {
        std::optional<Vec3> landed;
        for (const Pose& pose : poses) {
          const Vec3 point = carried_by_bone(pose, side, Limb::Foot, {0.108f, 0, ahead_m});
          landed = point.y > 0.004f ? std::nullopt : std::optional(landed.value_or(point));
          worst =
              glm::max(worst, Vec2(glm::distance(to_plan(point), to_plan(landed.value_or(point))), -point.y));
        }
      }
    }
    return worst;
  }

  std::vector<Pose> poses;
  std::vector<Vec2> places;

 private:
  Physique physique_;
};

Vec3 hips_of(const Pose& pose) { return pose.bones[kPelvisBone] * glm::vec4(kPelvisPivot, 1); }

float sole_height_of(const Pose& pose, Side side) {
  return std::min(carried_by_bone(pose, side, Limb::Foot, {0.108f, 0, -0.07f}).y,
                  carried_by_bone(pose, side, Limb::Foot, {0.108f, 0, 0.15f}).y);
}

}  // namespace

TEST_CASE("on the ward, each bone of the arm points as the captured one did") {
  const Puppet puppet{.is_z_up = true};
  const Replay replay(GENERATE_COPY(puppet.trc(), puppet.bvh()), {});
  const glm::dquat to_ward =
      glm::angleAxis(-0.7, glm::dvec3(0, 1, 0)) * glm::angleAxis(-std::numbers::pi / 2, glm::dvec3(1, 0, 0));
  for (int frame = 45; frame < 140; frame += 13) {
    const auto captured = [&](const char* from, const char* to) {
      return Vec3(glm::normalize(to_ward * (puppet.joint_at(to, frame) - puppet.joint_at(from, frame))));
    };
    const Pose& pose = replay.at(frame / puppet.rate_hz);
    const Vec3 shoulder = replay.on_arm(pose, Side::Right, Limb::UpperArm, kUpperArmM + kForearmM);
    const Vec3 elbow = replay.on_arm(pose, Side::Right, Limb::Forearm, kForearmM);
    const Vec3 wrist = replay.on_arm(pose, Side::Right, Limb::Forearm, 0);
    CHECK(glm::dot(glm::normalize(elbow - shoulder), captured("shoulder_r", "elbow_r")) >
          std::cos(glm::radians(6.f)));
    CHECK(glm::dot(glm::normalize(wrist - elbow), captured("elbow_r", "wrist_r")) >
          std::cos(glm::radians(6.f)));
  }
}

TEST_CASE("an imported walk covers its ground on planted feet, and comes back to its spot") {
  const Puppet puppet{
      .frames = 91, .stride_rad = 0.3, .on_treadmill = GENERATE(false, true), .noise_m = 0.002};
  const Physique physique = GENERATE(Physique{1.52f, 0, 1}, Physique{1.93f, 1, 0});
  const Replay replay(puppet.trc(), {}, physique);
  CHECK(replay.slide_and_sink_m().x < 0.01f);
  CHECK(replay.slide_and_sink_m().y < 0.004f);
  for (int step = 0; step < 4; ++step) {
    const Pose& pose = replay.at(0.375 + 0.75 * step);
    CHECK(sole_height_of(pose, step % 2 == 0 ? Side::Right : Side::Left) < 0.004f);
    CHECK(sole_height_of(pose, step % 2 == 0 ? Side::Left : Side::Right) > 0.05f);
  }
  // Four steps of a leg of 0.825 m. A belt's speed is told from the middle of the stance, where this gait is
  // fastest.
  const float walked_m = 4 * 2 * 0.825f * std::sin(0.3f) * physique.scale();
  CHECK(hips_of(replay.at(3)).z == Approx(walked_m).epsilon(0.15));
  CHECK(glm::length(to_plan(hips_of(replay.poses.back()))) < 0.05f);
  for (std::size_t i = 1; i < replay.poses.size(); ++i) {
    REQUIRE(glm::distance(replay.places[i], to_plan(hips_of(replay.poses[i]))) < 0.2f);
    REQUIRE(glm::distance(hips_of(replay.poses[i - 1]), hips_of(replay.poses[i])) < 0.04f);
  }
}

TEST_CASE("an upper-body clip waves from where the worker stands") {
  const Replay replay(Puppet{.stride_rad = 0.3}.bvh(), {.from_s = 1, .to_s = 4, .upper_body = true});
  CHECK(replay.on_arm(replay.at(2), Side::Right, Limb::Forearm, 0).y > 1.4f);
  for (const Pose& pose : replay.poses)
    REQUIRE(std::max(sole_height_of(pose, Side::Left), sole_height_of(pose, Side::Right)) < 0.004f);
}

TEST_CASE(
    "a school's imported clip plays in its own activity, touches the patient, and travels in an assignment") {
  const Scratch scratch;
  const Outcome outcome =
      run_wardsim({"mocap", "fit", scratch.write("comfort.trc", Puppet{}.trc()), "--json", "--touch",
                   "left,patient.shoulder,2,4", "--out", scratch.path("ours/clips/comfort.xml")});
  REQUIRE(outcome.exit_code == 0);
  const auto json = nlohmann::json::parse(outcome.out);
  CHECK(json["frames"] == 181);
  CHECK(json["rms_error_m"].get<double>() < 0.001);
  CHECK(json["segments_m"]["upper_arm_l"].get<double>() == Approx(kPuppetUpperArmM).margin(0.001));

  require(write_file(scratch.path("ours/activities/ours.xml"), R"(<activities version="1">
    <activity id="comfort" title="comforting" stance="bedside">
    <state trigger="location"><play clip="comfort"><touch event="patient"/></play></state></activity></activities>)"));
  const auto scenario =
      scratch.write("scenario.xml", R"(<scenario version="1"><content folder="ours"/><script>
    <visit worker="Sam" room="RCP.4033" at="20" stay="30" cleans-after="no"><task activity="comfort" cleans-before="no"/></visit>
    </script></scenario>)");
  require(write_assignment(*require(load_stage(require(read_scenario(scenario)), std::nullopt)),
                           scratch.path("a.assignment")));
  std::filesystem::remove_all(scratch.path("ours"));
  const auto stage = require(load_stage(require(read_scenario(scratch.path("a.assignment"))), std::nullopt));

  World world(stage, 1, {0, 70});
  int checked = 0;
  for (int second = 20; second < 60; ++second) {
    world.run_until(to_ticks(second));
    const Snapshot snapshot = world.snapshot();
    for (const Figure& figure : snapshot.figures) {
      const std::optional<Action>& action = figure.motion.action;
      if (!action || stage->clips[action->clip].name != "comfort" ||
          std::abs(action->time_s - kLeadInS - 3) > 0.9f)
        continue;
      const std::array<Vec3, 2> palms = hands_at(stage->clips, {}, figure.motion);
      const Pose patient =
          Animator(stage->clips, action->partner, 1).advance({action->fixture, 0, Posture::Lying}, 0);
      CHECK(glm::distance(palms[0], carried_by_bone(patient, Side::Right, Limb::UpperArm,
                                                    bind_pose(action->partner).shoulder)) < 0.12f);
      CHECK(palms[1].y > 1.3f);
      ++checked;
    }
  }
  CHECK(checked > 0);
  const std::vector<Opportunity> due = world.opportunities();
  REQUIRE(due.size() == 2);
  CHECK(due[0].moments.text() == "1");
  CHECK(due[1].moments.text() == "4");
}

TEST_CASE("a clip that could not be played is not written") {
  const Scratch scratch;
  const auto capture = scratch.write("a.bvh", Puppet{}.bvh());
  const auto [touch, exit_code, cause] =
      GENERATE(table<std::string, int, std::string>({{"left,patient.nose,1,2", 1, "patient.nose"},
                                                     {"left,patient.hand,1,9", 1, "--touch"},
                                                     {"both,lap,1,2", 2, "--touch"}}));
  const Outcome outcome =
      run_wardsim({"mocap", "fit", capture, "--touch", touch, "--out", scratch.path("clip.xml")});
  CHECK(outcome.exit_code == exit_code);
  CHECK_THAT(outcome.err, Catch::Contains(cause));
  CHECK_FALSE(std::filesystem::exists(scratch.path("clip.xml")));
}

TEST_CASE("a mistake in a recording is given with its line") {
  const FixtureKinds kinds = require(read_fixture_kinds(shipped_path("assets/fixtures.xml")));
  const std::string clip =
      "<clip version='1' duration='2'>\n<recording t='0.5' rate='1'>\n<pose neck='0 9 0'/>\n<pose neck='1 2 "
      "3'/></recording></clip>";
  CHECK(check_clip(clip, shipped_path("assets"), kinds));
  CHECK(
      check_clip(edited(clip, "neck='1 2 3'", "spine='1 2 3'"), shipped_path("assets"), kinds).error().line ==
      4);
  CHECK(check_clip(edited(clip, "t='0.5'", "t='1.5'"), shipped_path("assets"), kinds).error().line == 2);
}

}  // namespace wardsim
