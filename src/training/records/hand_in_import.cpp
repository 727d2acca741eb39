#include <algorithm>
#include <system_error>

#include <fmt/core.h>

#include "base/files.h"
#include "base/text.h"
#include "base/zip.h"
#include "training/records/hand_in.h"
#include "training/records/hand_in_format.h"

namespace wardsim {
namespace {

/// What a desktop leaves in every folder.
bool is_desktop_litter(const std::filesystem::path& path) {
  const std::string name = path.filename();
  return name.starts_with('.') || is_listed(folded(name), "thumbs.db desktop.ini");
}

class HandInImport {
 public:
  explicit HandInImport(RecordStore& store) : store_(&store) {}

  void take_path(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::is_directory(path, error)) {
      take_file(path);
      return;
    }
    std::vector<std::filesystem::path> inside;
    for (const auto& entry : std::filesystem::directory_iterator(path, error)) {
      // A link to a folder may lead round in a circle, and a pipe may never end.
      std::error_code unknown;
      if (!is_desktop_litter(entry) && !entry.is_other(unknown) &&
          !(entry.is_symlink(unknown) && entry.is_directory(unknown)))
        inside.push_back(entry);
    }
    if (error) summary.faults.push_back({path, 0, "cannot read: " + error.message()});
    std::ranges::sort(inside);
    for (const std::filesystem::path& next : inside) take_path(next);
  }

  ImportSummary summary;

 private:
  template <class T>
  bool is_sound(const Result<T>& result) {
    if (!result) summary.faults.push_back(result.error());
    return result.has_value();
  }

  void take_file(const std::filesystem::path& path) {
    Result<std::string> bytes = read_file(path);
    if (!is_sound(bytes)) return;
    if (is_zip(*bytes) && folded(path.extension().string()) == ".zip")
      take_zip(*bytes, path);
    else
      take_bytes(std::move(*bytes), path);
  }

  void take_zip(std::string_view bytes, const std::string& file) {
    const Result<ZipArchive> archive = attempt([&] { return ZipArchive(bytes, file, "zip file"); });
    if (!is_sound(archive)) return;
    for (const std::string& name : archive->names()) {
      if (is_desktop_litter(name)) continue;
      std::string member;
      const auto gather = [&](std::string_view block) { return member += block, true; };
      if (is_sound(attempt([&] { archive->unpack(name, gather); })))
        take_bytes(std::move(member), fmt::format("{}/{}", file, name));
    }
  }

  void take_bytes(std::string bytes, const std::string& file) {
    const Result<std::optional<std::vector<Record>>> records = parse_hand_in(std::move(bytes), file);
    if (!is_sound(records)) return;
    if (*records)
      admit(**records, file);
    else if (file.ends_with(kHandInExtension))
      summary.faults.push_back({file, 0, "not a hand-in, though it is named as one; ask for it again"});
    else
      summary.warnings.push_back({file, 0, "not a hand-in, so it was passed over"});
  }

  void admit(const std::vector<Record>& records, const std::string& file) {
    const std::vector<Admission> admissions = require(store_->admit(records));
    ++summary.hand_ins;
    summary.added += std::ranges::count(admissions, Admission::Added);
    summary.completed += std::ranges::count(admissions, Admission::Completed);
    summary.known += std::ranges::count(admissions, Admission::Known);
    for (std::size_t i = 0; i < records.size(); ++i)
      if (admissions[i] == Admission::Disputed) report_dispute(records[i].head, file);
    if (std::ranges::any_of(records, [](const Record& record) {
          return record.head.facts.trainee.empty() && record.head.facts.student_id.empty();
        }))
      summary.warnings.push_back({file, 0, "has sessions with no name; ask for it again, with one"});
  }

  void report_dispute(const RecordHead& offered, const std::string& file) {
    const std::string kept = require(store_->load(offered.id, WithRecording::No)).head.facts.trainee;
    const std::string how = folded(kept) == folded(offered.facts.trainee)
                                ? "with other results"
                                : fmt::format("under the name {}", cited(kept));
    summary.faults.push_back({file, 0,
                              fmt::format("session {} of {} is here already {}; that one was kept",
                                          offered.id.text, cited(offered.facts.trainee), how)});
  }

  RecordStore* store_;
};

}  // namespace

Result<ImportSummary> import_hand_ins(RecordStore& store, const std::vector<std::filesystem::path>& paths) {
  return attempt([&] {
    HandInImport job(store);
    for (const std::filesystem::path& path : paths) job.take_path(path);
    return job.summary;
  });
}

}  // namespace wardsim
