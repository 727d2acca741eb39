// What the headings of a log's columns say.
#pragma once

#include "model/sensorlog/log_layout.h"
#include "model/sensorlog/log_sample.h"

namespace wardsim {

/// The header, the columns that it names and whose cells bear the name out, and their units. All empty if
/// the log has no header in words that we know.
LogLayout layout_from_header(const LogSample& sample);

/// Whether most of a column's cells could be that field's.
bool could_hold(const LogSample& sample, std::size_t column, LogField field);

}  // namespace wardsim
