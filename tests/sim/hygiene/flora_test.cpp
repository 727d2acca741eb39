#include "sim/hygiene/flora.h"

#include <fmt/format.h>

#include "base/random.h"
#include "sim/hygiene/rules.h"
#include "steps.h"
#include "support/catch.h"

namespace wardsim {
namespace {

/// What the last of the steps leaves on what it touches, such as "ward A".
std::string left_by(const std::string& steps) {
  std::vector<std::string> left = trace_flora(touches_of(steps)).back().left;
  std::ranges::replace(left, kWardFlora, "ward");
  return fmt::format("{}", fmt::join(left, " "));
}

bool ends_by_crossing_beds(const std::string& steps) {
  const std::vector<Touch> touches = touches_of(steps);
  return crosses_beds(touches.back(), trace_flora(touches).back());
}

}  // namespace

TEST_CASE("a miss carries flora from bed to bed, and a rub or a wash between them does not") {
  CHECK(left_by("area rub patient:A patient:B") == "A");
  CHECK(left_by("area rub patient:A rub patient:B").empty());
  CHECK(left_by("area rub patient:A wash patient:B").empty());
  CHECK(left_by("area rub surroundings:A exit:R1 area enter:R2 patient:B") == "A ward");
  CHECK(ends_by_crossing_beds("area rub patient:A patient:B"));
  CHECK_FALSE(ends_by_crossing_beds("area rub patient:A rub patient:B"));
  CHECK_FALSE(ends_by_crossing_beds("area patient:A"));
  CHECK_FALSE(ends_by_crossing_beds("patient:A area"));
}

TEST_CASE("flora passes between the ward and a patient, but is no stranger in its own zone") {
  CHECK(left_by("area rub area patient:A") == "ward");
  CHECK(left_by("area rub patient:A area") == "A");
  CHECK(left_by("area rub surroundings:A patient:A").empty());
}

TEST_CASE("gloves carry flora as hands do, and only cleaning bare hands clears it") {
  CHECK(left_by("rub gloves_on patient:A patient:B") == "A");
  CHECK(left_by("rub gloves_on patient:A rub patient:B") == "A");
  CHECK(left_by("rub gloves_on patient:A gloves_off gloves_on patient:B") == "A");
  CHECK(left_by("rub gloves_on patient:A gloves_off rub gloves_on patient:B").empty());

  const std::vector<FloraTransfer> steps = trace_flora(touches_of("gloves_on patient:A gloves_off"));
  CHECK(steps[1].gloved);
  CHECK(steps[1].carried == std::vector<CarriedFlora>{{"A", false}});
  CHECK(steps[2].carried == std::vector<CarriedFlora>{{"A", true}});
}

TEST_CASE("one worker's rub does not clean another's hands") {
  const std::vector<Touch> touches{
      {1, "v", TouchKind::Patient, "A"}, {2, "w", TouchKind::Rub}, {3, "v", TouchKind::Patient, "B"}};
  CHECK(trace_flora(touches).back().left == std::vector<std::string>{"A"});
}

TEST_CASE("a patient's flora first leaves its zone exactly where the rules find moment 4 or 5 missed") {
  constexpr std::array words{"area", "patient:A", "patient:B", "surroundings:A", "aseptic+fluid:B",
                             "rub",  "rub",       "wash",      "gloves_on",      "gloves_off"};
  Random random(5);
  int escapes = 0;
  for (int round = 0; round < 300; ++round) {
    std::string steps;
    for (int i = 0; i < 9; ++i) steps.append(words[random.below(words.size())]).append(" ");
    CAPTURE(steps);
    const std::vector<Touch> touches = touches_of(steps);
    const std::vector<FloraTransfer> transfers = trace_flora(touches);
    const auto escape = std::ranges::find_if(transfers, [](const FloraTransfer& transfer) {
      return std::ranges::any_of(transfer.left, [](const std::string& flora) { return flora != kWardFlora; });
    });
    const std::vector<Opportunity> truth = find_opportunities(touches, Rules::Who);
    const auto miss = std::ranges::find_if(truth, [](const Opportunity& one) {
      return one.action == HygieneAction::Missed &&
             (one.moments.has(Moment::AfterPatient) || one.moments.has(Moment::AfterSurroundings));
    });
    CHECK(escape - transfers.begin() ==
          (miss == truth.end() ? std::ssize(touches) : std::ptrdiff_t(miss->touch)));
    escapes += escape == transfers.end() ? 0 : 1;
  }
  CHECK(escapes > 100);
}

}  // namespace wardsim
