#include <algorithm>

#include "base/files.h"
#include "base/random.h"
#include "support/catch.h"
#include "support/stages.h"
#include "training/replay/playback.h"
#include "training/replay/recorder.h"
#include "training/replay/replay_stage.h"
#include "training/replay/wire.h"

namespace wardsim {
namespace {

struct Filmed {
  std::shared_ptr<const Stage> stage = shipped_stage("default", "day-01");
  std::vector<Snapshot> snapshots;  ///< One for each frame.
  std::vector<Touch> touches;
  std::string bytes;
};

Filmed film(double duration_s) {
  Filmed filmed;
  const double start_s = filmed.stage->log.visits[20].enter_s - 20;
  World world(filmed.stage, 1, {start_s, start_s + duration_s});
  Recorder recorder(*filmed.stage);
  for (Tick tick = 0; tick <= to_ticks(duration_s); ++tick, world.step()) {
    const Snapshot snapshot = world.snapshot();
    recorder.add(world, snapshot, {{tick * 0.01f, kEyeHeightM, -3}, 1, -0.25f});
    if (tick % Recording::kTicksPerFrame == 0) filmed.snapshots.push_back(snapshot);
    if (tick == to_ticks(duration_s)) filmed.touches = world.journal().touches;
  }
  filmed.bytes = recorder.bytes();
  return filmed;
}

bool plays_alike(const Action& a, const Action& b) {
  return a.clip == b.clip && std::abs(a.time_s - b.time_s) < 0.02f &&
         std::abs(a.duration_s - b.duration_s) < 0.002f &&
         std::abs(a.partner.height_m - b.partner.height_m) < 0.001f;
}

bool looks_alike(const Figure& a, const Figure& b) {
  const MotionInput& one = a.motion;
  const MotionInput& other = b.motion;
  return a.id == b.id && a.role == b.role && a.look == b.look && a.gloves == b.gloves && a.gown == b.gown &&
         one.posture == other.posture && one.speaking == other.speaking &&
         glm::distance(one.placement.position, other.placement.position) < 0.002f &&
         std::abs(wrap_angle(one.placement.heading_rad - other.placement.heading_rad)) < 0.003f &&
         one.look_at.has_value() == other.look_at.has_value() &&
         one.action.has_value() == other.action.has_value() &&
         (!one.action || plays_alike(*one.action, *other.action));
}

std::string sample_bytes() { return require(read_file(shipped_path("tests/training/recording-v1.bin"))); }

const Figure& sample_nurse(const Snapshot& snapshot, const Recording& recording) {
  return *snapshot.find(*recording.find_person("n1"));
}

std::size_t sample_handshake(const Recording& recording) {
  return std::ranges::find(recording.touches, TouchKind::Patient, &Touch::kind) - recording.touches.begin();
}

}  // namespace

TEST_CASE("a recording plays back what the world showed, in a few kilobytes a second") {
  const Filmed filmed = film(60);
  const Recording recording = require(read_recording(filmed.bytes));
  const Playback playback(recording, *filmed.stage);
  REQUIRE(recording.frames == std::ssize(filmed.snapshots));
  for (replay::Frame frame = 0; frame < recording.frames; ++frame) {
    const Snapshot& live = filmed.snapshots[frame];
    const Snapshot shown = playback.snapshot(frame);
    CAPTURE(frame);
    REQUIRE(shown.time_s == live.time_s);
    REQUIRE(std::ranges::equal(shown.figures, live.figures, looks_alike));
    REQUIRE(std::ranges::equal(shown.items, live.items, [](const WardItem& a, const WardItem& b) {
      return a.kind == b.kind && glm::distance(a.placement.position, b.placement.position) < 0.002f;
    }));
    REQUIRE(shown.speech.size() == live.speech.size());
  }
  CHECK(playback.gaze(100).eye.x == Approx(3));
  CHECK(playback.gaze(100).pitch_rad == Approx(-0.25));
  CHECK(std::ranges::equal(recording.touches, filmed.touches, {}, &Touch::time_s, &Touch::time_s));
  CHECK_FALSE(recording.lines.empty());
  CHECK(is_stage_of(recording, *filmed.stage));
  // 3 MB for twenty minutes.
  CHECK(filmed.bytes.size() < 150'000);
}

// The sample is 30 s on a ward of one room, in which the nurse N1 shakes hands. Never make it again.
TEST_CASE("a recording of version 1 opens, with its own ward") {
  const Recording recording = require(read_recording(sample_bytes()));
  const std::shared_ptr<const Stage> stage = require(load_stage_of(recording));
  CHECK(stage->ward.name == "Tiny");
  CHECK(is_stage_of(recording, *stage));
  CHECK(recording.end_s() - recording.start_s() == Approx(30));

  const std::size_t touch = sample_handshake(recording);
  CHECK(recording.touches.at(touch).zone == "R1/A");
  const Snapshot snapshot =
      Playback(recording, *stage).snapshot(recording.frame_at(recording.touches[touch].time_s));
  const Figure& nurse = sample_nurse(snapshot, recording);
  CHECK(stage->clips[nurse.motion.action.value().clip].name == "handshake");
  CHECK(stage->ward.room_at(nurse.motion.placement.position) == stage->find_room("R1"));
  CHECK(glm::distance(to_plan(recording.sites[touch].place.value()), nurse.motion.placement.position) < 0.9f);
}

TEST_CASE("a recording still plays when its clips, looks and fixtures have gone") {
  Recording recording = require(read_recording(sample_bytes()));
  std::ranges::replace(recording.names, "handshake", "curtsey");
  for (RecordedPerson& person : recording.people) person.likeness.face = "gone";
  recording.ward.insert(recording.ward.find("</room-type>"),
                        R"(<fixture kind="gone" at="1 4"/><prop file="gone.obj" at="2 4"/>)");
  const std::shared_ptr<const Stage> stage = require(load_stage_of(recording));
  const Snapshot snapshot =
      Playback(recording, *stage)
          .snapshot(recording.frame_at(recording.touches.at(sample_handshake(recording)).time_s));
  const Figure& nurse = sample_nurse(snapshot, recording);
  CHECK_FALSE(nurse.motion.action);
  CHECK(std::ranges::count(stage->cast.by_role.at(Role::Nurse), nurse.look) == 1);
}

TEST_CASE("a recording plays without its props when its ward was saved as UTF-16") {
  Recording recording = require(read_recording(sample_bytes()));
  recording.ward.insert(recording.ward.find("</room-type>"), R"(<prop file="gone.obj" at="2 4"/>)");
  std::string wide = "\xFF\xFE";
  for (const char c : recording.ward) wide.append({c, '\0'});
  recording.ward = wide;
  CHECK(require(load_stage_of(recording))->ward.name == "Tiny");
}

TEST_CASE("damaged bytes, and those of a newer release, are refused with the cause") {
  const std::string whole = sample_bytes();
  const std::size_t version_at = whole.find('\n') + 1;
  const auto cause = [](const std::string& bytes) {
    const Result<Recording> recording = read_recording(bytes);
    return recording ? "" : recording.error().message;
  };
  CHECK_THAT(cause(""), Catch::Contains("no recording"));
  CHECK_THAT(cause(std::string(whole).replace(version_at, 1, "\2")), Catch::Contains("newer wardsim"));
  CHECK_THAT(cause(whole.substr(0, whole.size() / 2)), Catch::Contains("cut short"));
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    std::string bytes = whole;
    bytes[version_at + 1 + random.below(whole.size() - version_at - 1)] ^= 0x55;
    CHECK_THAT(cause(bytes), Catch::Contains("damaged"));
    CHECK_THAT(cause(whole.substr(0, 1 + random.below(whole.size() - 1))), Catch::Contains("damaged"));
  }
  // A sound checksum on nonsense.
  for (int round = 0; round < 200; ++round) {
    replay::WireWriter wire;
    for (int i = 0; i < 40; ++i)
      wire.whole(static_cast<std::int64_t>(random.bits()) >> (random.chance(0.9) ? 61 : 0));
    CHECK_THAT(cause(whole.substr(0, version_at + 1) + wire.deflated()), Catch::Contains("damaged"));
  }
}

}  // namespace wardsim
