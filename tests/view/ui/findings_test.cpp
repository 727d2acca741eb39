#include "view/debrief/findings.h"

#include "base/files.h"
#include "base/paths.h"
#include "support/catch.h"
#include "training/body/obstacles.h"
#include "training/replay/replay_stage.h"
#include "view/debrief/germ_scene.h"
#include "view/debrief/reel.h"

namespace wardsim {
namespace {

ScreenText debrief_text() { return require(ScreenText::read(shipped_path("assets/text/en"))); }

/// N1 rubs in the corridor, shakes hands in R1, and touches the chart outside without cleaning.
struct SampleReplay {
  Recording recording =
      require(read_recording(require(read_file(shipped_path("tests/training/recording-v1.bin")))));
  std::shared_ptr<const Stage> stage = require(load_stage_of(recording));
  Playback playback{recording, *stage};

  double time_of(TouchKind kind) const {
    return std::ranges::find(recording.touches, kind, &Touch::kind)->time_s;
  }
};

}  // namespace

TEST_CASE(
    "the director's reason goes beside that worker's next opportunity, and what was unseen comes last") {
  Record record{.head = {.state = RecordState::Finished}};
  Results& results = record.outcome.results;
  const Moments one{Moment::BeforePatient};
  results.truth = {{.time_s = 10, .agent = "N1", .moments = one, .seen = false},
                   {50, "N2", one},
                   {60, "N1", one},
                   {90, "N1", one}};
  results.care.resize(results.truth.size());
  results.score = score(results.truth, {});
  record.outcome.reasons = {{45, "N1", "Her pager went off."}, {200, "N1", "She went home."}};

  const std::vector<Finding> findings = findings_of(debrief_text(), record);
  REQUIRE(findings.size() == 4);
  CHECK(findings[1].cue.time_s == 60);
  CHECK(findings[1].reasons == std::vector<std::string>{"Her pager went off."});
  CHECK(findings[0].reasons.size() + findings[2].reasons.size() + findings[3].reasons.size() == 0);
  CHECK(findings[3].cue.time_s == 10);
  CHECK_FALSE(findings[3].counts);
}

TEST_CASE("a record with a damaged recording still has its findings") {
  const Debrief debrief(debrief_text(),
                        {.head = {.state = RecordState::BrokenOff},
                         .outcome = {.results = {.observations = {{5, "N1", {Moment::AfterPatient}}}},
                                     .recording = "rubbish"}});
  CHECK_FALSE(debrief.recording);
  REQUIRE(debrief.findings.size() == 1);
  CHECK(debrief.findings[0].why == "4 After patient · No");
}

TEST_CASE("flora that reaches another bed is one finding, however much is touched there") {
  Recording recording{.frames = 1000};
  recording.touches = {{10, "N1", TouchKind::Patient, "A"},
                       {20, "N1", TouchKind::Surroundings, "B"},
                       {25, "N1", TouchKind::Patient, "B"},
                       {30, "N1", TouchKind::Rub},
                       {40, "N1", TouchKind::Patient, "A"}};
  const std::vector<Finding> findings = germ_findings_of(debrief_text(), recording, 100);
  REQUIRE(findings.size() == 1);
  CHECK(findings[0].cue.time_s == 20);
  CHECK_THAT(findings[0].why, Catch::Contains("at A at 0:10") && Catch::EndsWith("to B."));
}

TEST_CASE("a reel runs from before the rub to after the touch, with the worker in sight throughout") {
  const SampleReplay sample;
  const double rub_s = sample.time_of(TouchKind::Rub);
  const double touch_s = sample.time_of(TouchKind::Patient);
  const Reel reel(sample.recording, sample.playback, *sample.stage,
                  {.time_s = touch_s, .agent = "N1", .moments = {Moment::BeforePatient}, .cause_s = rub_s});
  CHECK(reel.opening_s() < rub_s - 2);
  CHECK(reel.to_s() > touch_s + 2);
  const Obstacles obstacles(sample.stage->ward);
  for (int second = 0; reel.from_s() + second + 0.5 < reel.to_s(); ++second) {
    const double time_s = reel.from_s() + second + 0.5;
    const Vec3 chest = to_world(reel.snapshot(time_s).find(*reel.person())->motion.placement.position, 1.3f);
    const Viewpoint view = reel.best_view(time_s, {1280, 720});
    CAPTURE(time_s);
    CHECK(obstacles.is_clear(view.eye, chest));
    CHECK(glm::dot(glm::normalize(chest - view.eye), view.direction) > std::cos(view.fov_y_rad / 2));
  }
}

TEST_CASE("after a miss, the patient's flora lies on the chart in the corridor") {
  const SampleReplay sample;
  const GermScene germs(sample.recording, sample.playback, *sample.stage);
  const auto on_chart = [&](double time_s) {
    const auto no_hands = [](AgentId) { return std::optional<std::array<Vec3, 2>>(); };
    return std::ranges::count_if(germs.specks({time_s}, {3, 1.6f, -2}, no_hands), [](const Speck& speck) {
      return speck.flora == "R1/A" && glm::distance(to_plan(speck.centre), Vec2(4.25f, 3)) < 0.4f;
    });
  };
  CHECK(on_chart(sample.time_of(TouchKind::Exit)) == 0);
  CHECK(on_chart(sample.recording.end_s()) > 0);
}

}  // namespace wardsim
