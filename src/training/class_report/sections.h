// The parts of the HTML report. Each is empty where there is nothing to show.
#pragma once

#include <string>

#include "base/page/charts.h"
#include "base/page/html.h"
#include "training/class_report/cohort.h"

namespace wardsim {

Html assessment_section(const Cohort& cohort, const Assessment& assessment);
/// What was right and what was taken for what, over the sessions of observing.
Html moments_section(const Cohort& cohort);
Html progress_section(const Cohort& cohort);
Html survey_section(const Cohort& cohort);

// Of the finished sessions among `sessions`.
Html right_by_moment_figure(const RecordList& sessions);
Html found_by_hazard_figure(const RecordList& sessions);
Html score_by_criterion_figure(const RecordList& sessions);

/// From 0% to 100%.
ChartAxis percent_axis(std::string label = {});
/// The name, and the id in small type.
Html student_cell(const Student& student);

}  // namespace wardsim
