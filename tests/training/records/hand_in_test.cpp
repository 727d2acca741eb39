#include "training/records/hand_in.h"

#include <zip.h>

#include "base/files.h"
#include "support/catch.h"
#include "support/scratch.h"
#include "training/records/base64.h"
#include "training/records/hand_in_format.h"
#include "training/records/live_record.h"
#include "training/records/made_records.h"

namespace wardsim {
namespace {

std::string hand_in_of(Record record) { return hand_in_text({&record, 1}); }

std::string with_swapped(std::string text, std::string_view old_text, std::string_view new_text) {
  return text.replace(text.find(old_text), old_text.size(), new_text);
}

std::string texts_of(const std::vector<Diagnostic>& diagnostics) {
  std::string texts;
  for (const Diagnostic& diagnostic : diagnostics) texts += diagnostic.text() + '\n';
  return texts;
}

}  // namespace

TEST_CASE("base64 gives the vectors of RFC 4648") {
  const auto [bytes, text] = GENERATE(table<std::string, std::string>({{"", ""},
                                                                       {"f", "Zg=="},
                                                                       {"fo", "Zm8="},
                                                                       {"foo", "Zm9v"},
                                                                       {"foob", "Zm9vYg=="},
                                                                       {"foobar", "Zm9vYmFy"}}));
  CHECK(to_base64(bytes) == text);
  CHECK(from_base64(text) == bytes);
  CHECK_FALSE(from_base64("*" + text));
}

TEST_CASE("a hand-in's file name is safe") {
  CHECK(hand_in_file_name("Ana  Núñez") == "Ana-Núñez.wardsim");
  CHECK(hand_in_file_name("../../a:b ") == "a-b.wardsim");
  CHECK(hand_in_file_name("") == "hand-in.wardsim");
}

TEST_CASE("on a shared computer a student hands in their own sessions, and not the one being played") {
  const Scratch scratch;
  Record unnamed = made_exam("", "cc", 3);
  unnamed.head.facts.log_file = "/home/ana/private/monday.csv";
  const RecordStore store =
      store_of(scratch.path("db"), {made_exam("ana", "cc", 1), made_exam("Ben", "cc", 2), unnamed});
  LiveRecord live({.trainee = "Ana"}, scratch.path("db"));
  require(live.save_entries({}));

  CHECK(require(export_hand_in(store, {.name = "Ana", .student_id = "7"}, scratch.path("out"))).sessions ==
        2);
  const std::vector<Record> records = *require(parse_hand_in(require(read_file(scratch.path("out"))), ""));
  CHECK(records.at(0).head.facts.student_id == "7");
  CHECK(records.at(1).head.facts.trainee == "Ana");
  CHECK(records.at(1).head.facts.log_file == "monday.csv");
  CHECK_FALSE(export_hand_in(store, {.student_id = "7"}, scratch.path("out")));
  CHECK_FALSE(export_hand_in(store, {.sessions = {.trainee = "Cy"}}, scratch.path("out")));
}

TEST_CASE("import takes a folder twice without harm, and names the bad files") {
  const Scratch scratch;
  const std::string ana = hand_in_of(made_exam("Ana", "cccm", 1));
  std::string windows = "\xEF\xBB\xBF";
  for (const char c : hand_in_of(made_exam("Ben", "cmmm", 2)))
    windows += c == '\n' ? "\r\n" : std::string(1, c);
  scratch.write("in/ana.wardsim", ana);
  scratch.write("in/ana (1).wardsim", ana);
  scratch.write("in/Ben_123_assignsubmission_file/renamed.txt", windows);
  scratch.write("in/.DS_Store", "");
  scratch.write("in/essay.docx", "PK\x03\x04");
  scratch.write("in/cut.wardsim", ana.substr(0, ana.size() / 2));
  scratch.write("in/empty.wardsim", "");
  scratch.write("in/edited.wardsim", with_swapped(ana, R"("score":0.75,"seed)", R"("score":1.0,"seed)"));
  scratch.write("in/newer.wardsim", with_swapped(ana, "\"version\": 1", "\"version\": 2"));
  scratch.write("in/nested.wardsim", with_swapped(ana, "[\n", std::string(100'000, '[')));
  scratch.write("in/stray.wardsim", with_swapped(ana, "\"opportunity\":3", "\"opportunity\":4"));
  scratch.write("in/theft.wardsim", hand_in_of(made_exam("Cy", "cccm", 1)));
  std::filesystem::create_directory_symlink(scratch.path("in"), scratch.path("in/loop"));

  RecordStore store = require(RecordStore::open(scratch.path("db")));
  const ImportSummary first = require(import_hand_ins(store, {scratch.path("in")}));
  CHECK(std::tie(first.added, first.known) == std::tuple(2U, 1U));
  CHECK(first.faults.size() == 7);
  for (const char* fault :
       {"cut.wardsim: the hand-in is damaged: it is cut short", "empty.wardsim: not a hand-in",
        "edited.wardsim: the hand-in is damaged: it has changed", "version 2", "nests too deeply",
        "a grade does not fit", R"("Cy" is here already under the name "Ana")"})
    CHECK_THAT(texts_of(first.faults), Catch::Contains(fault));
  CHECK(first.warnings.size() == 1);
  CHECK_THAT(texts_of(first.warnings), Catch::Contains("essay.docx"));

  const std::string before = require(read_file(scratch.path("db")));
  const ImportSummary second = require(import_hand_ins(store, {scratch.path("in")}));
  CHECK(std::tie(second.added, second.known) == std::tuple(0U, 3U));
  CHECK((require(read_file(scratch.path("db"))) == before));
}

TEST_CASE("a later hand-in adds the survey, and an earlier one does not take it away") {
  const Scratch scratch;
  Record record = made_exam("Ana", "cccm", 1);
  const std::filesystem::path early = scratch.write("early", hand_in_of(record));
  record.survey = Survey{{7}};
  const std::filesystem::path late = scratch.write("late", hand_in_of(record));
  RecordStore store = require(RecordStore::open(scratch.path("db")));
  const ImportSummary summary = require(import_hand_ins(store, {early, late, early}));
  CHECK(std::tie(summary.added, summary.completed, summary.known) == std::tuple(1U, 1U, 1U));
  CHECK(require(store.load(record.head.id)).survey == record.survey);
}

TEST_CASE("import takes the zip that a course site gives") {
  const Scratch scratch;
  const std::string ana = hand_in_of(made_exam("Ana", "cccm", 1));
  zip_t* archive = zip_open(scratch.path("submissions.zip").c_str(), ZIP_CREATE, nullptr);
  for (const char* name : {"Ana_1/ana.wardsim", "__MACOSX/._ana.wardsim"})
    zip_file_add(archive, name, zip_source_buffer(archive, ana.data(), ana.size(), 0), 0);
  REQUIRE(zip_close(archive) == 0);
  RecordStore store = require(RecordStore::open(scratch.path("db")));
  const ImportSummary summary = require(import_hand_ins(store, {scratch.path("submissions.zip")}));
  CHECK(std::tie(summary.hand_ins, summary.added) == std::tuple(1U, 1U));
}

}  // namespace wardsim
