#include "training/records/live_record.h"

#include <optional>
#include <random>

#include <fmt/core.h>

#include "training/records/calendar.h"
#include "training/records/record_rows.h"
#include "training/records/running_marks.h"
#include "training/records/schema.h"

namespace wardsim {
namespace {

RecordId fresh_record_id() {
  std::random_device device;
  return {fmt::format("{:08x}{:08x}", device(), device())};
}

}  // namespace

struct LiveRecord::Parts {
  /// Always the whole of it, so that a save makes up for any that failed.
  void save() {
    if (!database) {
      Database opened(path);
      upgrade(opened);
      database.emplace(std::move(opened));
      marks.emplace(path).mark(record.head.id);
    }
    write_records(*database, [&] { put_record(*database, record); });
  }

  std::filesystem::path path;
  Record record;
  std::optional<Database> database;
  std::optional<RunningMarks> marks;
};

LiveRecord::LiveRecord(SessionFacts facts, std::filesystem::path path) : parts_(std::make_unique<Parts>()) {
  parts_->path = std::move(path);
  parts_->record.head = {.id = fresh_record_id(), .began = time_now(), .facts = std::move(facts)};
}

LiveRecord::LiveRecord(LiveRecord&& other) noexcept = default;
LiveRecord& LiveRecord::operator=(LiveRecord&& other) noexcept = default;
LiveRecord::~LiveRecord() = default;

const RecordHead& LiveRecord::head() const { return parts_->record.head; }

Status LiveRecord::save_entries(std::span<const Observation> entries) {
  parts_->record.outcome.results.observations.assign(entries.begin(), entries.end());
  return attempt([&] { parts_->save(); });
}

Status LiveRecord::save_finds(std::span<const SafetyFind> finds) {
  parts_->record.outcome.safety.finds.assign(finds.begin(), finds.end());
  return attempt([&] { parts_->save(); });
}

Status LiveRecord::save_recording(std::string_view recording) {
  return attempt([&] {
    parts_->save();
    // Apart, so that a disk with no room for the replay still takes the score.
    if (recording.empty()) return;
    Database& database = *parts_->database;
    write_records(database, [&] { put_recording(database, parts_->record.head.id, recording); });
  });
}

Status LiveRecord::finish(const Attainment& attainment, const SessionOutcome& outcome) {
  Record& record = parts_->record;
  record.head.state = RecordState::Finished;
  record.head.attainment = attainment;
  record.outcome = outcome;
  record.outcome.results.care.resize(outcome.results.truth.size());
  return save_recording(outcome.recording);
}

}  // namespace wardsim
