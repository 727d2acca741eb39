#include "training/class_report/report.h"

#include <nlohmann/json.hpp>

#include "support/catch.h"
#include "support/scratch.h"
#include "training/class_report/figures.h"
#include "training/records/made_records.h"

namespace wardsim {
namespace {

Record with_id(Record record, std::string student_id) {
  record.head.facts.student_id = std::move(student_id);
  return record;
}

Record broken_off(Record record) {
  record.head.state = RecordState::BrokenOff;
  record.head.attainment = {};
  record.outcome.results = {.observations = record.outcome.results.observations};
  return record;
}

/// Ana scores 25%, 100% and 50%; Ben 40%; Cy stops after one right entry; Dee breaks off.
std::vector<Record> small_class() {
  std::vector<Record> records = {made_exam("ana núñez", "cmm-", 1),
                                 with_id(made_exam("Ana Núñez", "cccc", 2), "101"),
                                 with_id(made_exam("Ana Núñez", "ccmm", 3), "101"),
                                 with_id(made_exam("Ben Wu", "ccmaf", 4), "102"),
                                 made_exam("Cy", "c", 5),
                                 broken_off(made_exam("Dee", "cc", 6))};
  records[0].survey = Survey{{1}};
  records[1].survey = Survey{{9, 4}};
  records[3].survey = Survey{{5}};
  records[4].survey = Survey{{7}, {"", "the replays"}};
  return records;
}

ReportSummary report_on(std::vector<Record> records, const ReportChoice& choice = {}) {
  const Scratch scratch;
  return require(make_report(store_of(scratch.path("db"), std::move(records)), choice));
}

/// What a reader sees, with a bar after each cell of a table.
std::string page_words(std::string_view page) {
  std::string words;
  for (std::size_t at = page.find("<body>"); at < page.size(); ++at) {
    if (page.substr(at).starts_with("</td>") || page.substr(at).starts_with("</th>")) words += '|';
    if (page[at] == '<')
      at = page.find('>', at);
    else
      words += page[at];
  }
  return words;
}

}  // namespace

TEST_CASE("statistics agree with a textbook's example") {
  ValueSample sample;
  CHECK_FALSE(sample.median());
  for (const double value : {9, 4, 4, 2, 4, 5, 5, 7}) sample.add(value);
  sample.add(std::nullopt);
  CHECK(sample.mean() == 5);
  CHECK(sample.median() == 4.5);
  CHECK(*sample.deviation() == Approx(2.138).margin(0.001));
  CHECK(score_text(0.896) == "89.6%");
  CHECK(score_text(0.57) == "57%");
}

TEST_CASE("the class page says who passed, what was confused, and what the survey found") {
  const std::string words = page_words(report_on(small_class()).text);
  for (const char* expected :
       {"4 students", "1 of 3passed", "40%median", "Ana Núñez 101|3|✓ Passed|100%|4 of 4|0|1.00|",
        "Ben Wu 102|1|✗ Below the mark|40%|2 of 4|1|", "Cy |1|✗ Saw too few|100%|1 of 1|",
        "Dee |1|Broken off||", "Due|1|4|5|1+2|none|", "\n5||3|1|||", "\n1+2||1||2|1|", "\nnone|1|||||",
        "5 taken for 4 (3 times)", "Ana Núñez 101|–|0|3|30 min|25%|50%|", "Mean|7.00|4.00|", "SD|2.00|–|",
        "Answers|3|1|", "the replays"})
    CHECK_THAT(words, Catch::Contains(expected));
}

TEST_CASE("a student's page has their every attempt, and nobody else") {
  const char* who = GENERATE("ANA NÚÑEZ", "101");
  const std::string words = page_words(report_on(small_class(), {.sessions = {.trainee = who}}).text);
  CHECK_THAT(words, Catch::Contains("|25%|1 of 4|") && Catch::Contains("counts|10 min|✓ Passed|100%|") &&
                        Catch::Contains("|50%|2 of 4|") && !Catch::Contains("Ben"));
}

TEST_CASE("a safety round is reported by hazard") {
  std::vector<Record> records = {made_exam("Ana", "", 1), made_exam("Ben", "", 2)};
  for (Record& record : records) record.head.facts.mode = "safety";
  records[0].outcome.safety.finds = {{FindVerdict::Found, Hazard::Spill},
                                     {FindVerdict::FalseFlag, Hazard::Spill}};
  records[1].outcome.safety.finds = {{FindVerdict::Missed, Hazard::Spill}};
  CHECK_THAT(page_words(report_on(records).text),
             Catch::Contains("Spill50% of 2") && Catch::Contains("|1 of 1|1|") &&
                 Catch::Contains("|0 of 1|0|") && !Catch::Contains("Saw too few"));
}

TEST_CASE("Canvas gets the chosen attempt, and no full marks for stopping early") {
  const auto [counted, grade] = GENERATE(table<CountedAttempt, std::string>(
      {{CountedAttempt::Best, "100"}, {CountedAttempt::First, "25"}, {CountedAttempt::Latest, "50"}}));
  const ReportSummary report = report_on(small_class(), {.format = ReportFormat::Canvas, .counted = counted});
  CHECK(report.text ==
        "Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (exam)\nPoints Possible,,,,,100\nAna "
        "Núñez,,101,,," +
            grade + "\nBen Wu,,102,,,40\nCy,,,,,25\nDee,,,,,\n");
  CHECK(report.warnings.size() == 2);
}

TEST_CASE("a heading that Canvas would drop is changed") {
  Record record = made_exam("Ana", "cccc", 1);
  record.head.facts.scenario = "Exam: Final Score";
  CHECK_THAT(report_on({record}, {.format = ReportFormat::Canvas}).text,
             Catch::Contains(",Exam: Final-Score\n"));
}

TEST_CASE("a roster supplies the ids, and shows who is absent") {
  const Scratch scratch;
  const std::filesystem::path canvas = scratch.write("canvas.csv",
                                                     "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (5)\n"
                                                     "    Points Possible,,,,,10\n"
                                                     "\"Nunez, Ana\",11,A1,ana,N2,9\n"
                                                     "\"Wu, Benjamin\",12,102,ben,N2,8\n"
                                                     "\"Zed, Eve\",13,103,eve,N2,\n"
                                                     "Cy,14,,,,\nCy,15,,,,\n\"Student, Test\",99,,,,\n");
  const ReportSummary report = report_on(small_class(), {.format = ReportFormat::Canvas, .roster = canvas});
  CHECK_THAT(report.text,
             Catch::EndsWith("Cy,14,,,,\nCy,15,,,,\nCy,,,,,25\nDee,,,,,\n\"Nunez, Ana\",11,A1,ana,N2,100\n"
                             "\"Wu, Benjamin\",12,102,ben,N2,40\n\"Zed, Eve\",13,103,eve,N2,\n"));
  CHECK_THAT(report.warnings.at(0).message, Catch::Contains("\"Cy\" fits more than one line"));
  CHECK_THAT(page_words(report_on(small_class(), {.roster = canvas}).text),
             Catch::Contains("Zed, Eve 103|0|No attempt|"));

  const std::filesystem::path moodle =
      scratch.write("moodle.csv", "First name;Surname;ID number;Email address\nBen;Wu;;ben@example.edu\n");
  CHECK_THAT(report_on(small_class(), {.format = ReportFormat::Moodle, .roster = moodle}).text,
             Catch::StartsWith("Full name,ID number,Email address,Week 3 (exam),Feedback: Week 3 (exam)\n") &&
                 Catch::Contains("\nBen Wu,,ben@example.edu,40,\"Below the mark"));
}

TEST_CASE("xAPI has a statement for each finished session") {
  const nlohmann::json statements = nlohmann::json::parse(
      report_on(small_class(), {.format = ReportFormat::Xapi, .site = "https://example.edu/"}).text);
  REQUIRE(statements.size() == 5);
  const nlohmann::json& ben = statements[3];
  CHECK_THAT(ben["id"], Catch::Matches("[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-8[0-9a-f]{3}-[0-9a-f]{12}"));
  CHECK(ben["actor"]["account"].dump() == R"({"homePage":"https://example.edu","name":"102"})");
  CHECK(ben["verb"]["id"] == "http://adlnet.gov/expapi/verbs/failed");
  CHECK(ben["object"]["id"] == "https://example.edu/wardsim/exam/Week%203");
  CHECK(ben["result"].dump() ==
        R"({"completion":true,"duration":"PT600S","score":{"scaled":0.4},"success":false})");
  CHECK(ben["timestamp"] == "2025-03-05T12:00:00Z");
  CHECK(statements[1]["verb"]["id"] == "http://adlnet.gov/expapi/verbs/passed");
}

TEST_CASE("the observations can be read back and scored") {
  const Scratch scratch;
  const Record ben = made_exam("Ben", "ccmaf", 4);
  const std::string csv = report_on({ben}, {.format = ReportFormat::Observations}).text;
  CHECK_THAT(csv, Catch::Contains("\n302,N1,4,rub,,,Ben,,00040123456789ab,2025-03-05T12:00:00Z,exam,Week 3,"
                                  "wrong_moments,5,rub\n"));
  CHECK(score(ben.outcome.results.truth, require(read_observations(scratch.write("o.csv", csv)))).score ==
        0.4);
}

TEST_CASE("names and comments stay text") {
  const std::string text = "=cmd(\"<img src=x>\")";
  std::vector<Record> records = {with_id(made_full_record(), text), made_exam("Ben", "cc", 1)};
  Record& record = records[0];
  record.head.facts.trainee = record.head.facts.scenario = record.head.facts.mode = text;
  record.outcome.results.observations[0].agent = record.outcome.criteria[0].name = text;
  record.survey->comments[0] = text;

  for (const std::size_t students : {2, 1}) {
    records.resize(students);
    CHECK_THAT(report_on(records, {.title = text}).text,
               !Catch::Contains("<img") && Catch::Contains("&#60;img"));
  }
  for (const ReportFormat format : {ReportFormat::Canvas, ReportFormat::Moodle, ReportFormat::Observations}) {
    const std::string csv = report_on(records, {.format = format}).text;
    CHECK_THAT(csv, Catch::Contains("\"'=cmd(\"\"<img") && !Catch::Contains(",=") &&
                        !Catch::Contains("\n=") && !Catch::Contains("\"="));
  }
}

}  // namespace wardsim
