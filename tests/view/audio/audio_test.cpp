#include "view/audio/audio.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/paths.h"
#include "support/catch.h"

namespace wardsim {
namespace {

/// Root-mean-square levels.
struct Heard {
  float left = 0;
  float right = 0;
  float treble = 0;  ///< Of the change from one sample to the next, which the low hum hardly adds to.

  float level() const { return std::hypot(left, right); }
};

Cast one_woman() {
  Cast cast;
  cast.looks.add({.physique = {.height_m = 1.65f, .male = 0}, .face = cast.faces.add({})});
  return cast;
}

/// A listener at the plan's origin who faces north, and the world's clock.
class Studio {
 public:
  explicit Studio(const Ward& ward = {}) : audio(ward, one_woman(), AudioOutput::Loopback) {}

  void cue(const std::string& name, Vec2 place) {
    world.cues = {{AgentId(0), name, to_world(place, 1.6f), world.time_s, 60}};
  }

  Heard listen(double seconds, std::vector<Vec3> footfalls = {}) {
    std::vector<float> samples;
    for (int frame = 0; frame < std::lround(seconds * 30); ++frame) {
      audio.update(listener, world, std::exchange(footfalls, {}));
      const std::vector<float> more = audio.record(Audio::kLoopbackHz / 30);
      samples.insert(samples.end(), more.begin(), more.end());
      world.time_s += 1.0 / 30;
    }
    REQUIRE(!samples.empty());
    Heard sums;
    for (std::size_t i = 2; i < samples.size(); i += 2) {
      const float change = samples[i] + samples[i + 1] - samples[i - 2] - samples[i - 1];
      sums = {sums.left + samples[i] * samples[i], sums.right + samples[i + 1] * samples[i + 1],
              sums.treble + change * change};
    }
    const auto rms = [&](float sum) { return std::sqrt(2 * sum / samples.size()); };
    return {rms(sums.left), rms(sums.right), rms(sums.treble)};
  }

  Audio audio;
  Listener listener{{0, 1.6f, 0}};
  Snapshot world;
};

Heard tap_at(Vec2 place, const Ward& ward = {}) {
  Studio studio(ward);
  studio.cue("tap", place);
  return studio.listen(1);
}

float hum_level() { return Studio().listen(1).level(); }

/// A room north of the listener, behind a wall along y = 1 whose door is 3 m to the east.
Ward room_behind_wall() {
  Ward ward;
  for (const float y : {1.f, 1.15f}) {
    ward.walls.push_back({{-9, y}, {2.3f, y}});
    ward.walls.push_back({{3.7f, y}, {9, y}});
  }
  ward.rooms.add({.outline = {{-9, 1.15f}, {9, 1.15f}, {9, 9}, {-9, 9}},
                  .door = ward.doorways.add({.span = {{2.3f, 1.075f}, {3.7f, 1.075f}}})});
  return ward;
}

TEST_CASE("A sound comes from its own side, which changes when the listener turns") {
  Studio studio;
  studio.cue("tap", {-2, 0});
  const Heard west = studio.listen(0.5);
  CHECK(west.left > 2 * west.right);
  studio.listener.forward = {0, 0, 1};
  const Heard turned = studio.listen(0.5);
  CHECK(turned.right > 2 * turned.left);
}

TEST_CASE("A sound grows fainter with distance, until only the hum is left") {
  CHECK(tap_at({0, 1.5f}).level() > 2 * tap_at({0, 6}).level());
  CHECK(tap_at({0, 6}).level() > 2 * hum_level());
  CHECK(tap_at({0, 25}).level() == Approx(hum_level()));
  CHECK(hum_level() > 0.001f);
}

TEST_CASE("A wall takes away level, and treble most of all") {
  Ward walled = room_behind_wall();
  walled.rooms = {};
  const Heard open = tap_at({0, 2});
  const Heard muffled = tap_at({0, 2}, walled);
  CHECK(muffled.level() < open.level() / 3);
  CHECK(muffled.level() > 1.1f * hum_level());
  CHECK(muffled.treble / open.treble < 0.5f * muffled.level() / open.level());
}

TEST_CASE("A sound in a room comes out of its door") {
  const Heard heard = tap_at({-1, 7}, room_behind_wall());
  const Heard open = tap_at({-1, 7});
  CHECK(heard.level() < open.level());
  CHECK(heard.level() > open.level() / 4);
  CHECK(open.left > open.right);
  CHECK(heard.right > 1.5f * heard.left);
}

TEST_CASE("Every sound that a clip can name is heard, and is gone after its cue") {
  const float hum = hum_level();
  Studio studio;
  for (const char* name : {"dispenser", "tap", "towel", "gloves", "keys", "rub", "paper"}) {
    CAPTURE(name);
    studio.cue(name, {0, 1});
    CHECK(studio.listen(0.9).level() > 2 * hum);
    studio.world.cues.clear();
    studio.listen(0.4);
    CHECK(studio.listen(0.5).level() < 1.2f * hum);
  }
}

TEST_CASE("A loop lasts as long as its cue, and any other sound plays once") {
  Studio studio;
  studio.cue("rub", {0, 1});
  studio.listen(4);
  CHECK(studio.listen(1).level() > 3 * hum_level());
  studio.cue("dispenser", {0, 1});
  studio.listen(1.2);
  CHECK(studio.listen(1).level() < 1.2f * hum_level());
}

TEST_CASE("A footfall is heard where it lands") {
  const Heard step = Studio().listen(0.2, {to_world({1, 0}, 0)});
  CHECK(step.level() > 2 * hum_level());
  CHECK(step.right > step.left);
}

TEST_CASE("A line is spoken from where the speaker is, and ends in its time") {
  Studio studio;
  studio.world.speech = {
      {AgentId(0), Role::Nurse, LookId(0), "May I check your pulse?", {1.5f, 1.6f, 0}, 0, 1.6f}};
  const Heard spoken = studio.listen(1.6);
  CHECK(spoken.level() > 8 * hum_level());
  CHECK(spoken.right > 2 * spoken.left);
  studio.listen(0.3);
  CHECK(studio.listen(0.5).level() < 1.2f * hum_level());
}

TEST_CASE("Pausing holds a sound where it is, and the volume scales everything") {
  Studio studio;
  studio.cue("dispenser", {0, 1});
  studio.listen(0.1);
  studio.audio.set_paused(true);
  studio.listen(0.1);
  CHECK(studio.listen(2).level() < 1e-5f);
  studio.audio.set_paused(false);
  CHECK(studio.listen(0.3).level() > 5 * hum_level());

  Studio quiet;
  quiet.audio.set_volume(0.5f);
  CHECK(quiet.listen(1).level() == Approx(hum_level() / 4).epsilon(0.02));
}

TEST_CASE("A patient's monitor beeps at the bedside of the default ward") {
  const Ward ward = require(read_ward(shipped_path("assets/wards/default.xml")));
  Studio studio(ward);
  studio.listener.position =
      ward.fixtures[ward.zones[ZoneId(0)].bed].placement.model_to_world({0, 1.6f, 0.8f});
  float loudest = 0;
  for (int i = 0; i < 20; ++i) loudest = std::max(loudest, studio.listen(0.067).level());
  CHECK(loudest > 2 * hum_level());
}

TEST_CASE("The fire alarm is as loud far from its sounder as near it") {
  const auto level_from = [](Vec2 place) {
    Studio studio(room_behind_wall());
    studio.cue("fire-alarm", place);
    return studio.listen(1).level();
  };
  CHECK(level_from({0, 40}) > 5 * hum_level());
  CHECK(level_from({0, 40}) == Approx(level_from({1, 0})).epsilon(0.05));
}

TEST_CASE("Without a device, sound is passed over") {
  // OpenAL reads this once, at its first use; CTest gives each test a process of its own.
  setenv("ALSOFT_DRIVERS", "none", 1);
  Audio audio({}, one_woman(), AudioOutput::Speakers);
  audio.update({}, {.cues = {{AgentId(0), "tap"}}}, {});
  audio.set_paused(true);
  audio.set_volume(0);
  CHECK(audio.record(100).empty());
}

}  // namespace
}  // namespace wardsim
