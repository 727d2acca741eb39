// Records for tests, with known answers.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "training/records/record.h"
#include "training/records/store.h"

namespace wardsim {

/// An exam of one opportunity a letter, at moments 1, 4, 5 and 1+2 in turn, all met by a rub: `c` is recorded
/// correctly, `m` as moment 4 (or 5 for a 4), `a` as a wash, `-` not at all. `f` is a false entry instead.
/// The mark is 75%, with at least four opportunities. A later `number` began later.
Record made_exam(std::string trainee, std::string_view answers, int number);

/// With something in every field.
Record made_full_record();

/// At `path`, holding these.
RecordStore store_of(const std::filesystem::path& path, std::vector<Record> records);

/// So many entries, each at the second of its number.
std::vector<Observation> numbered_entries(int count);

}  // namespace wardsim
