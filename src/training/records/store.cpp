#include "training/records/store.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/paths.h"
#include "base/text.h"
#include "training/records/record_rows.h"
#include "training/records/schema.h"

namespace wardsim {
namespace {

Record existing_record(Database& database, const RecordId& id, WithRecording recording) {
  std::optional<Record> record = get_record(database, id, recording);
  if (!record) database.refuse(fmt::format("there is no session {}", cited(id.text)));
  return std::move(*record);
}

bool tell_one_story(const Record& kept, const Record& offered) {
  const auto agree = [](const std::string& a, const std::string& b) {
    return a.empty() || b.empty() || folded(a) == folded(b);
  };
  const auto same_part = [&](RecordPart part) { return part_json(kept, part) == part_json(offered, part); };
  return agree(kept.head.facts.trainee, offered.head.facts.trainee) &&
         kept.head.attainment.score == offered.head.attainment.score &&
         kept.head.attainment.passed == offered.head.attainment.passed && same_part(RecordPart::Entries) &&
         same_part(RecordPart::Finds);
}

/// Gives `kept` what it lacks. Whether there was anything.
bool complete_from(Record& kept, const Record& offered) {
  bool gained = false;
  const auto take = [&]<class T>(T& own, const T& other) {
    if (own != T() || other == T()) return;
    own = other;
    gained = true;
  };
  take(kept.head.facts.trainee, offered.head.facts.trainee);
  take(kept.head.facts.student_id, offered.head.facts.student_id);
  take(kept.survey, offered.survey);
  take(kept.outcome.details, offered.outcome.details);
  take(kept.outcome.recording, offered.outcome.recording);
  return gained;
}

Admission admit_one(Database& database, Record& offered) {
  offered.head.imported = true;
  const bool has_recording = !offered.outcome.recording.empty();
  std::optional<Record> kept =
      get_record(database, offered.head.id, has_recording ? WithRecording::Yes : WithRecording::No);
  if (kept && !tell_one_story(*kept, offered)) return Admission::Disputed;
  if (kept && !complete_from(*kept, offered)) return Admission::Known;
  const Record& record = kept ? *kept : offered;
  put_record(database, record);
  if (has_recording) put_recording(database, record.head.id, record.outcome.recording);
  return kept ? Admission::Completed : Admission::Added;
}

}  // namespace

std::filesystem::path records_path() { return data_folder() / "records.sqlite"; }

RecordStore::RecordStore(std::unique_ptr<Database> database) : database_(std::move(database)) {}
RecordStore::RecordStore(RecordStore&& other) noexcept = default;
RecordStore& RecordStore::operator=(RecordStore&& other) noexcept = default;
RecordStore::~RecordStore() = default;

Result<RecordStore> RecordStore::open(const std::filesystem::path& path) {
  return attempt([&] {
    auto database = std::make_unique<Database>(path);
    upgrade(*database);
    return RecordStore(std::move(database));
  });
}

Result<std::vector<RecordHead>> RecordStore::list() const {
  return attempt([&] {
    std::vector<RecordHead> heads;
    database_->reading([&] { heads = get_heads(*database_); });
    return heads;
  });
}

Result<Record> RecordStore::load(const RecordId& id, WithRecording recording) const {
  return attempt([&] {
    Record record;
    database_->reading([&] { record = existing_record(*database_, id, recording); });
    return record;
  });
}

Status RecordStore::save_survey(const RecordId& id, const Survey& survey) {
  return attempt([&] {
    write_records(*database_, [&] {
      Record record = existing_record(*database_, id, WithRecording::No);
      record.survey = survey;
      put_part(*database_, record, RecordPart::Survey);
    });
  });
}

Result<std::vector<Admission>> RecordStore::admit(std::vector<Record> records) {
  return attempt([&] {
    std::vector<Admission> admissions;
    write_records(*database_, [&] {
      for (Record& record : records) admissions.push_back(admit_one(*database_, record));
    });
    return admissions;
  });
}

}  // namespace wardsim
