// A student's scores, session by session.
#pragma once

#include <span>

#include "training/records/record.h"
#include "view/ui/widgets.h"

namespace wardsim {

/// Of the latest practice sessions and exams among `sessions`, which are oldest first.
void draw_progress_chart(Ui& ui, Rect area, std::span<const RecordHead> sessions);

}  // namespace wardsim
