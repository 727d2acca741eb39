// Records into and out of their tables. Call these inside a transaction.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "training/records/database.h"
#include "training/records/record.h"
#include "training/records/record_json.h"
#include "training/records/store.h"

namespace wardsim {

// Each takes the place of what was there.
void put_head(Database& database, const RecordHead& head);
void put_part(Database& database, const Record& record, RecordPart part);
void put_recording(Database& database, const RecordId& id, std::string_view recording);
/// The head and every part; not the recording.
void put_record(Database& database, const Record& record);

/// Oldest first.
std::vector<RecordHead> get_heads(Database& database);
std::optional<Record> get_record(Database& database, const RecordId& id, WithRecording recording);

}  // namespace wardsim
