#include <nlohmann/json.hpp>

#include "base/files.h"
#include "campaign.h"
#include "support/catch.h"
#include "support/scratch.h"
#include "training/class_report/exports.h"
#include "training/class_report/listing.h"
#include "training/class_report/report_page.h"
#include "training/records/hand_in_format.h"
#include "training/records/record_json.h"

namespace wardsim {
namespace {

std::string sample_hand_in() { return require(read_file(RECORD_SAMPLES "/version-1.wardsim")); }
Record sample_record() { return require(parse_hand_in(sample_hand_in(), ""))->at(0); }

void report_in_every_way(const std::vector<Record>& records) {
  const Cohort cohort = gather_cohort(records, CountedAttempt::Best);
  report_page(cohort, "");
  canvas_csv(cohort);
  moodle_csv(cohort);
  observations_csv(cohort);
  REQUIRE(nlohmann::json::accept(xapi_statements(cohort, "https://example.edu")));
  session_text(records[0]);
}

}  // namespace

TEST_CASE("hand-ins") {
  run_campaign(Scratch().path("input.wardsim"), {{sample_hand_in()}, [](const std::filesystem::path& file) {
                                                   require(parse_hand_in(require(read_file(file)), file));
                                                 }});
}

// Anyone can make a checksum, so what lies behind it must be safe too.
TEST_CASE("sessions in a hand-in") {
  const Record sound = sample_record();
  run_campaign(Scratch().path("session.json"),
               {{session_json(sound)}, [&](const std::filesystem::path& file) {
                  try {
                    Record record = record_from_json(parse_record_text(require(read_file(file))));
                    report_in_every_way({record});
                    record.head.facts.student_id += "2";
                    report_in_every_way({record, sound});
                  } catch (const MalformedRecord& fault) {
                    throw Refusal({file, 0, fault.what()});
                  }
                }});
}

}  // namespace wardsim
