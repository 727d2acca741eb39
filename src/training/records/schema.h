// The tables of the records, and how a database of an earlier release gets them.
#pragma once

#include <span>

#include "training/records/database.h"

namespace wardsim {

/// Step N takes a database from version N to N + 1. A released step never changes: add another.
std::span<const char* const> schema_steps();

/// Runs the steps that are due, all or none. Refuses a database from a later release or another program.
void upgrade(Database& database, std::span<const char* const> steps = schema_steps());

/// Database::writing(), unless a later release has upgraded the file since it was opened.
void write_records(Database& database, const std::function<void()>& body);

}  // namespace wardsim
