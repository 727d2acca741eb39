// Reading an Excel workbook, for base/sheet.h.
#pragma once

#include <string>
#include <string_view>

namespace wardsim {

/// The first visible sheet as tab-separated text, row N on line N, with dates and times as ISO 8601 writes
/// them. Throws a Refusal that names `file`.
std::string first_sheet_as_text(std::string_view workbook, const std::string& file);

}  // namespace wardsim
