// From a student's records to an instructor's. docs/records.md says what a hand-in does and does not prove.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "training/records/choice.h"

namespace wardsim {

constexpr std::string_view kHandInExtension = ".wardsim";

/// Such as "Ana-Silva.wardsim": safe on any disk, whatever the name holds.
std::string hand_in_file_name(std::string_view trainee);
/// Likewise for anything else that has a title.
std::string titled_file_name(std::string_view title, std::string_view extension);

struct HandInChoice {
  RecordChoice sessions;
  std::string name;        ///< Whose it is: it takes their sessions, and those played under no name.
  std::string student_id;  ///< For sessions without one, which must all be one person's.
  WithRecording recordings = WithRecording::No;
};

struct HandInSummary {
  std::size_t sessions = 0;
  std::vector<std::string> trainees;  ///< Each once. An empty name is among them if a session has none.
  std::vector<Diagnostic> warnings;
};

/// Sessions that broke off are handed in too, as such.
Result<HandInSummary> export_hand_in(const RecordStore& store, const HandInChoice& choice,
                                     const std::filesystem::path& path);

struct ImportSummary {
  std::size_t hand_ins = 0;  ///< Files that were taken.
  // Sessions, by their Admission.
  std::size_t added = 0;
  std::size_t completed = 0;
  std::size_t known = 0;
  std::vector<Diagnostic> faults;    ///< Hand-ins and sessions that were not taken.
  std::vector<Diagnostic> warnings;  ///< Other files, and sessions with no name.
};

/// Each path is a hand-in under any name, a folder with hand-ins at any depth, or a zip of them as a course
/// site gives it. A bad file keeps no other out, and a session that is here already is not added again.
/// Fails only if the records cannot be written.
Result<ImportSummary> import_hand_ins(RecordStore& store, const std::vector<std::filesystem::path>& paths);

}  // namespace wardsim
