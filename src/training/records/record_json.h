// A record as JSON: the one form that the database, a hand-in and `records show --json` share.
#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "training/records/record.h"

namespace wardsim {

/// Says what is wrong and where; the catcher knows the file.
class MalformedRecord : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What a record has besides its head and its recording. Each is saved on its own.
enum class RecordPart { Entries, Grading, Finds, Criteria, Reasons, Survey, Details };

constexpr std::array<std::string_view, 7> kRecordPartNames = {"entries", "grading", "finds",  "criteria",
                                                              "reasons", "survey",  "details"};

nlohmann::json head_json(const RecordHead& head);
nlohmann::json part_json(const Record& record, RecordPart part);
/// The head's keys, and one for each part.
nlohmann::json record_json(const Record& record);

/// A key that is absent keeps its default, and one that is unknown is passed over. Throws MalformedRecord, so
/// every index and share in the result can be trusted.
Record record_from_json(const nlohmann::json& json);

/// Throws MalformedRecord, and does so quickly for text that nests deeper or holds more than any record.
nlohmann::json parse_record_text(std::string_view text);
/// Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const nlohmann::json& json, int indent = -1);

}  // namespace wardsim
