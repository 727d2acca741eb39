// Recorded strokes: where a tool was, and where it pointed. docs/cleaning-files.md gives the columns.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/sheet.h"
#include "model/cleaning/tool.h"

namespace wardsim::cleaning {

/// Their times never go back, and span no more than kLongestCleaningS.
Result<std::vector<ToolPose>> read_strokes(const Sheet& sheet);

std::string strokes_csv(std::span<const ToolPose> poses);
/// What read_strokes() gives back for it, to the bit.
ToolPose as_written(const ToolPose& pose);

}  // namespace wardsim::cleaning
