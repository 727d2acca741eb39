#include <algorithm>
#include <map>

#include "sim/care/performance.h"
#include "sim/world.h"
#include "support/catch.h"
#include "support/stages.h"

namespace wardsim {
namespace {

struct WorkedCase {
  std::string_view activity;
  std::string_view verdicts;
  bool gloved = false;
};

// By WHO's definitions, for one task between two touches of the health-care area.
constexpr std::string_view kOnThePatient = "1 rub; 4 rub; ";
constexpr std::string_view kAsepticTask = "1+2 rub; 4 rub; ";
constexpr std::string_view kAsepticWithFluid = "1+2 rub; 3+4 rub; ";
constexpr std::string_view kSurroundingsOnly = "5 rub; ";

constexpr auto kWorkedCases = std::to_array<WorkedCase>({{"pulse", kOnThePatient},
                                                         {"handshake", kOnThePatient},
                                                         {"auscultation", kOnThePatient},
                                                         {"blood-pressure", kOnThePatient},
                                                         {"sit-up", kOnThePatient},
                                                         {"reposition", kOnThePatient},
                                                         {"reposition-helper", kOnThePatient},
                                                         {"iv-flush", kAsepticTask},
                                                         {"injection", kAsepticWithFluid, true},
                                                         {"venepuncture", kAsepticWithFluid, true},
                                                         {"finger-prick", kAsepticWithFluid, true},
                                                         {"dressing", kAsepticWithFluid, true},
                                                         {"urine-bag", kAsepticWithFluid, true},
                                                         {"typing", kSurroundingsOnly},
                                                         {"footboard", kSurroundingsOnly},
                                                         {"alarm", kSurroundingsOnly},
                                                         {"linen", kSurroundingsOnly},
                                                         {"meal-tray", kSurroundingsOnly},
                                                         {"wipe-surfaces", kSurroundingsOnly, true}});

constexpr int kSecondsApart = 150;

/// Each case in turn, by a worker named after it. A helper comes with the worker before.
std::shared_ptr<const Stage> stage_of_worked_cases() {
  std::string visits;
  int at_s = 0;
  for (const WorkedCase& worked : kWorkedCases) {
    at_s += worked.activity.ends_with("-helper") ? 6 : kSecondsApart;
    visits += fmt::format(
        "<visit worker='{0}' room='RCP.4033' at='{1}' stay='80' cleans-after='yes'>"
        "<task activity='{0}' cleans-before='yes'/></visit>",
        worked.activity, at_s);
  }
  const Scratch scratch;
  const std::string xml = fmt::format(
      "<scenario version='1'><hygiene wash-share='0' rub-seconds='6'/><script>{}</script></scenario>",
      visits);
  return require(load_stage(require(read_scenario(scratch.write("s.xml", xml))), std::nullopt));
}

}  // namespace

TEST_CASE("each kind of care, done well, gives the moments that its touches call for") {
  const std::shared_ptr<const Stage> stage = stage_of_worked_cases();
  const double end_s = stage->log.end_s() + 60;
  World world(stage, 1, {0, end_s});
  world.run_until(to_ticks(end_s));

  std::map<std::string, std::string, std::less<>> verdicts;
  std::map<std::string, double, std::less<>> first_due_s;
  for (const Opportunity& due : world.opportunities()) {
    verdicts[due.agent] += fmt::format("{} {}; ", due.moments.text(), name_of(due.action));
    first_due_s.try_emplace(due.agent, due.time_s);
  }
  for (const WorkedCase& worked : kWorkedCases) {
    INFO(worked.activity);
    CHECK(verdicts[std::string(worked.activity)] == worked.verdicts);
    CHECK(std::ranges::any_of(world.journal().touches, [&](const Touch& touch) {
            return touch.agent == worked.activity && touch.kind == TouchKind::GlovesOn;
          }) == worked.gloved);
  }
  CHECK(first_due_s.at("reposition") == first_due_s.at("reposition-helper"));
}

TEST_CASE("a meal stays with the patient after its server has gone, for a minute") {
  const auto stage =
      stage_of(visit_rows("n1", "RCP.4045", 100, 150), "<care><activity id='meal-tray'/></care>");
  World world(stage, 1, {50, 300});
  const auto eating = [&] {
    return std::ranges::count_if(world.snapshot().figures, [&](const Figure& figure) {
      return figure.motion.action && stage->clips[figure.motion.action->clip].name == "meal-tray-afterwards";
    });
  };
  world.run_until(to_ticks(100));
  CHECK(eating() == 0);
  world.run_until(to_ticks(156));
  CHECK(eating() == 1);
  world.run_until(to_ticks(215));
  CHECK(eating() == 0);
}

TEST_CASE("every line of every kind of care is said in full, before its speaker's next and before the end") {
  const std::shared_ptr<const Stage> stage = stage_of_worked_cases();
  for (const WorkedCase& worked : kWorkedCases) {
    const Activity& activity = stage->activities[find_activity(stage->activities, worked.activity).value()];
    for (std::size_t variant = 0; variant < 3; ++variant) {
      const Performance performance = perform(activity, stage->clips, 0, activity.least_s, variant);
      std::map<Speaker, Tick> silent_from;
      for (const Utterance& said : performance.utterances) {
        INFO(said.text);
        CHECK(said.span.start >= silent_from[said.speaker]);
        CHECK(said.span.start < performance.end);
        silent_from[said.speaker] = said.span.end;
      }
    }
  }
}

}  // namespace wardsim
