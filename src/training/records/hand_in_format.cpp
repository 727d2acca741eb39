#include "training/records/hand_in_format.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/encoding.h"
#include "base/hash.h"
#include "training/records/base64.h"
#include "training/records/record_json.h"

namespace wardsim {
namespace {

constexpr std::string_view kHandInFormat = "wardsim hand-in";
constexpr int kHandInVersion = 1;

/// Of the values, so that a change of line endings or of indentation is no damage.
std::string checksum_of(const nlohmann::json& sessions) {
  return fmt::format("{:016x}", stable_hash(json_text(sessions)));
}

Record handed_record(const nlohmann::json& session) {
  Record record = record_from_json(session);
  if (const auto found = session.find("recording"); found != session.end()) {
    std::optional<std::string> bytes =
        found->is_string() ? from_base64(found->get_ref<const std::string&>()) : std::nullopt;
    if (!bytes) throw MalformedRecord("a recording is not base64");
    record.outcome.recording = std::move(*bytes);
  }
  return record;
}

std::vector<Record> handed_records(nlohmann::json hand_in, const std::string& file) {
  if (!hand_in.is_object() || !hand_in["version"].is_number_unsigned())
    throw MalformedRecord("it has no version");
  if (hand_in["version"] > kHandInVersion)
    throw Refusal(
        {file, 0,
         fmt::format("a hand-in of version {}, and this wardsim reads up to version {}; update wardsim",
                     json_text(hand_in["version"]), kHandInVersion)});
  const nlohmann::json& sessions = hand_in["sessions"];
  if (!sessions.is_array()) throw MalformedRecord("it has no list of sessions");
  std::vector<Record> records;
  for (const nlohmann::json& session : sessions) records.push_back(handed_record(session));
  if (hand_in["checksum"] != checksum_of(sessions)) throw MalformedRecord("it has changed since it was made");
  return records;
}

}  // namespace

std::string hand_in_text(std::span<const Record> records) {
  nlohmann::json sessions = nlohmann::json::array();
  std::string lines;
  for (const Record& record : records) {
    sessions.push_back(record_json(record));
    if (!record.outcome.recording.empty()) sessions.back()["recording"] = to_base64(record.outcome.recording);
    lines += (lines.empty() ? "" : ",\n") + json_text(sessions.back());
  }
  return fmt::format(R"({{"format": "{}", "version": {}, "checksum": "{}", "sessions": [)"
                     "\n{}\n]}}\n",
                     kHandInFormat, kHandInVersion, checksum_of(sessions), lines);
}

Result<std::optional<std::vector<Record>>> parse_hand_in(std::string bytes, const std::string& file) {
  constexpr std::size_t kOpeningBytes = 400;
  if (to_utf8(bytes.substr(0, kOpeningBytes)).find(fmt::format("\"{}\"", kHandInFormat)) == std::string::npos)
    return std::nullopt;
  try {
    return attempt(
        [&] { return std::optional(handed_records(parse_record_text(to_utf8(std::move(bytes))), file)); });
  } catch (const MalformedRecord& fault) {
    return failure({file, 0, fmt::format("the hand-in is damaged: {}; ask for it again", fault.what())});
  }
}

}  // namespace wardsim
